#pragma once

#include "core/studies/compare/comparison.h"
#include "views/widgets/latest_job.h"

#include <QObject>

class QCheckBox;
class QComboBox;

namespace rackwright {

class CheckMenu;
class Document;
class NumberBox;
class QuestionBar;

/// The controls that edit the study's Lineup: the designs to compare, and the terms.
class ComparisonForm : public QObject {
    Q_OBJECT

public:
    ComparisonForm(QuestionBar& bar, Document& document);

    void setBaseline(int entry);
    void setAligned(bool aligned);
    QWidget* firstControl() const;

private:
    struct Offer {
        QString id;
        QString text;
        Pick pick;
    };

    QList<Offer> offers() const;
    void present();
    void store();
    void askForFile();
    void addFile(const QString& path);

    QuestionBar& m_bar;
    Document& m_document;
    CheckMenu* m_designs;
    QComboBox* m_baseline = nullptr;
    QComboBox* m_normalisation = nullptr;
    NumberBox* m_power = nullptr;
    NumberBox* m_speed = nullptr;
    QCheckBox* m_aligned = nullptr;
    QCheckBox* m_rebalanced = nullptr;

    LatestJob m_reading;
};

} // namespace rackwright
