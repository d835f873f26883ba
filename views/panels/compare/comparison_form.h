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

/// The controls that choose the designs to compare, and the terms.
class ComparisonForm : public QObject {
    Q_OBJECT

public:
    ComparisonForm(QuestionBar& bar, const Document& document);

    /// First brings the lists up to date. It may hold no design, or too many.
    ComparisonQuestion read();
    void setBaseline(int entry);
    void setAligned(bool aligned);
    QWidget* firstControl() const;

signals:
    void changed();

private:
    struct Offer {
        QString id;
        QString text;
        Variant variant;
    };

    QList<Offer> listOffers();
    void forget();
    void askForFile();
    void addFile(const QString& path);

    QuestionBar& m_bar;
    const Document& m_document;
    CheckMenu* m_designs;
    QComboBox* m_baseline = nullptr;
    QComboBox* m_normalisation = nullptr;
    NumberBox* m_power = nullptr;
    NumberBox* m_speed = nullptr;
    QCheckBox* m_aligned = nullptr;
    QCheckBox* m_rebalanced = nullptr;
    QList<Offer> m_fromFiles; ///< their text is the file's name
    QStringList m_offered;
    LatestJob m_reading;
};

} // namespace rackwright
