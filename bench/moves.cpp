// What a contestant and a problem setter would write for a tower's moves.
//   moves print        N on standard input; recursion into one buffer
//   moves check FILE   N in FILE and the answer on standard input; iostream and three stacks
//   moves copy BYTES   the floor: copies this many bytes through a buffer to standard output

#include <cstdio>
#include <cstring>
#include <fstream>
#include <iostream>
#include <string>
#include <vector>

static char buffer[(4 << 20) + 64];
static char* end = buffer;

void hanoi(int disks, char from, char to, char via) {
    if (disks == 0) return;
    hanoi(disks - 1, from, via, to);
    *end++ = from, *end++ = ' ', *end++ = to, *end++ = '\n';
    hanoi(disks - 1, via, to, from);
}

bool is_right(int disks) {
    std::vector<int> piles[4];
    for (int disk = disks; disk > 0; --disk) piles[1].push_back(disk);
    int count = 0, from = 0, to = 0;
    std::cin >> count;
    for (int move = 0; move < count; ++move) {
        if (!(std::cin >> from >> to) || from < 1 || from > 3 || to < 1 || to > 3) return false;
        if (piles[from].empty() || (!piles[to].empty() && piles[to].back() <= piles[from].back())) return false;
        piles[to].push_back(piles[from].back());
        piles[from].pop_back();
    }
    return count == (1 << disks) - 1 && int(piles[3].size()) == disks;
}

int main(int, char** arguments) {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    const std::string job = arguments[1];
    int disks = 0;
    if (job == "print") {
        std::cin >> disks;
        end += std::sprintf(end, "%d\n", (1 << disks) - 1);
        hanoi(disks, '1', '3', '2');
        std::fwrite(buffer, 1, end - buffer, stdout);
    } else if (job == "check") {
        std::ifstream(arguments[2]) >> disks;
        std::puts(is_right(disks) ? "correct" : "wrong");
    } else {
        const long long piece = 1 << 16;
        for (long long left = std::stoll(arguments[2]); left > 0; left -= piece) {
            std::memcpy(buffer + piece, buffer, piece);
            std::fwrite(buffer + piece, 1, piece, stdout);
        }
    }
}
