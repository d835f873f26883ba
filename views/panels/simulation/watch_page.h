#pragma once

#include "views/serving/film.h"
#include "views/widgets/parts.h"

#include <QWidget>

namespace rackwright {

class Document;

/// Plays a simulation of the current design, alone or beside another of the project. It records
/// while it is on screen.
class WatchPage : public QWidget {
    Q_OBJECT

public:
    explicit WatchPage(Document& document);
    ~WatchPage() override;

    serving::Film& film() { return m_film; }

private:
    void present();

    Document& m_document;
    serving::Film m_film;
    QWidget* m_view;
    QComboBox* m_beside = parts::choice("watchBeside", 30);
};

} // namespace rackwright
