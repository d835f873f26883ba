#include "app/window/design_list.h"

#include "core/catalog/ranges.h"
#include "core/design/text/names.h"
#include "views/document/document.h"

namespace rackwright {

int DesignList::count() const
{
    return static_cast<int>(m_document.project().designs.size());
}

QString DesignList::name(int index) const
{
    return designName(m_document.project().designs.at(index), m_document.catalog());
}

void DesignList::addEmpty()
{
    insert(count(), emptyDesign(), tr("New design"));
}

void DesignList::addExample(Design design)
{
    append(std::move(design), tr("Add example"));
}

void DesignList::addFound(Design design)
{
    append(std::move(design), tr("Add design"));
}

void DesignList::append(Design design, const QString& label)
{
    const QString wanted = designName(design, m_document.catalog());
    if (isTaken(wanted))
        design.name = freeName(wanted);
    insert(count(), design, label);
}

void DesignList::duplicate(int index)
{
    Design copy = m_document.project().designs.at(index);
    copy.name = freeName(tr("%1 copy").arg(name(index)));
    insert(index + 1, copy, tr("Duplicate design"));
}

void DesignList::rename(int index, const QString& name)
{
    const QString wanted = name.trimmed().left(ranges::maxNameLength);
    if (wanted == this->name(index))
        return;
    Project project = m_document.project();
    project.designs[index].name = wanted;
    m_document.editProject(tr("Rename design"), project, m_document.designIndex());
}

void DesignList::move(int from, int to)
{
    if (to < 0 || to >= count())
        return;
    Project project = m_document.project();
    project.moveDesign(from, to);
    m_document.editProject(tr("Move design"), project, to);
}

void DesignList::remove(int index)
{
    if (count() == 1)
        return;
    const QString removed = name(index);
    Project project = m_document.project();
    project.removeDesign(index);
    const int current = m_document.designIndex();
    const int next = std::min(index < current ? current - 1 : current, count() - 2);
    m_document.editProject(tr("Close design"), project, next);
    emit message(tr("“%1” is no longer in the project. Undo brings it back.").arg(removed));
}

void DesignList::insert(int index, const Design& design, const QString& label)
{
    if (count() >= ranges::maxDesigns) {
        emit message(tr("A project holds at most %1 designs. Close one, or start a new project.")
                         .arg(ranges::maxDesigns));
        return;
    }
    Project project = m_document.project();
    project.insertDesign(index, design);
    m_document.editProject(label, project, index);
}

bool DesignList::isTaken(const QString& name) const
{
    for (int index = 0; index < count(); ++index)
        if (this->name(index) == name)
            return true;
    return false;
}

QString DesignList::freeName(const QString& wanted) const
{
    QString candidate = wanted.left(ranges::maxNameLength);
    for (int number = 2; isTaken(candidate); ++number) {
        const QString suffix = QString(" (%1)").arg(number);
        candidate = wanted.left(ranges::maxNameLength - suffix.size()) + suffix;
    }
    return candidate;
}

} // namespace rackwright
