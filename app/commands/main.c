#include <jib/jib.h>

#include <stdio.h>

int main(void) {
    puts(jib_version());
    return 0;
}
