#include "app/launch.h"

int main(int argc, char** argv)
{
    return rackwright::launch(argc, argv);
}
