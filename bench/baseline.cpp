// What a contestant would submit: iostream, one array, one loop. `baseline read` is the floor,
// which only reads its input.

#include <cstdio>
#include <iostream>
#include <string>
#include <vector>

template <long long Modulus>
long long cost(const std::vector<char>& pegs, int target) {
    long long total = 0;
    for (auto peg = pegs.rbegin(); peg != pegs.rend(); ++peg) {
        const bool moves = *peg != target;
        total = (2 * total + moves) % Modulus;
        if (moves) target = 6 - target - *peg;
    }
    return total;
}

int next_number() {
    int number = 0;
    std::cin >> number;
    return number;
}

int main(int, char** arguments) {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    const std::string format = arguments[1];
    if (format == "read") {
        static char buffer[1 << 16];
        while (std::fread(buffer, 1, sizeof buffer, stdin) > 0) {}
        return 0;
    }

    std::vector<char> pegs(next_number());
    if (format == "boj-30190") {
        const int target = next_number();
        for (char& peg : pegs) peg = next_number();
        std::cout << cost<1000000007>(pegs, target) << '\n';
    } else {
        int sizes[3];
        for (int& size : sizes) size = next_number();
        for (int peg = 1; peg <= 3; ++peg) {
            while (sizes[peg - 1]--) pegs[next_number() - 1] = peg;
        }
        std::cout << int(pegs.back()) << '\n' << cost<1000000>(pegs, pegs.back()) << '\n';
    }
}
