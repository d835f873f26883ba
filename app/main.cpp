#include "app/version.h"

#include <QTextStream>

int main()
{
    QTextStream(stdout) << "Rackwright " << rackwright::programVersion() << '\n';
}
