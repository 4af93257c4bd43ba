// Runs a command, then prints its wall time in ms and its peak memory in kB on standard error.
// Starting it from Node instead would add a millisecond or two, as much as is being measured.

#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include <chrono>
#include <cstdio>

extern char** environ;

int main(int, char** arguments) {
    const auto began = std::chrono::steady_clock::now();
    pid_t child;
    int status;
    rusage usage;
    if (posix_spawn(&child, arguments[1], nullptr, nullptr, arguments + 1, environ) != 0) return 1;
    wait4(child, &status, 0, &usage);
    const std::chrono::duration<double, std::milli> took = std::chrono::steady_clock::now() - began;
#ifdef __APPLE__
    usage.ru_maxrss /= 1024;
#endif
    std::fprintf(stderr, "\n%f %ld", took.count(), usage.ru_maxrss);
    return status != 0;
}
