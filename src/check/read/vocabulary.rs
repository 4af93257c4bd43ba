//! The words that say what the values around them mean. A list in a language that is missing here
//! is still read, by the order of its fields.

use std::collections::HashMap;
use std::sync::LazyLock;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Sense {
    Unknown,
    /// It changes nothing.
    Filler,
    /// It ties a number to the word after it: the `th` of `4th move`, the `번` of `1번 원판`.
    Ordinal,
    Disk,
    /// `Move 4 disks from A to B` sums up moves, and is none itself.
    Disks,
    Hanoi,
    Peg,
    From,
    To,
    /// As `From` and `To`, but written after the peg.
    FromAfter,
    ToAfter,
    Via,
    Move,
    Step,
    Case,
    Moves,
    Total,
    Answer,
    List,
    /// It may stand in a count's label, and says nothing else: `is`, `required`, `for`.
    Link,
    /// Beside it, a number of moves is not the total: `first 3 moves`, `more than 7`.
    Hedge,
    /// Its number counts something other than the list's moves: `2 ms`, `Illegal moves: 0`.
    OtherUnit,
    /// It is printed in place of a number.
    Value,
    Prompt,
    Final,
    /// What follows goes over a list, and does not replace it.
    Review,
    Omission,
    /// A peg's name by its place, from 0 for the left.
    Place(u8),
    Source,
    Spare,
    Target,
}

impl Sense {
    pub(super) fn fits_any_move(self) -> bool {
        use Sense::*;
        matches!(self, Filler | Ordinal | Disk | Peg | From | To | FromAfter | ToAfter | Move)
    }
}

/// A stem of five letters and a `*` stands for every word that begins so.
const WORDS: &[(Sense, &str)] = &[
    (Sense::Filler, "the then now and of on in top number moved 을 를 의 수 を 将 把"),
    (Sense::Ordinal, "st nd rd th 번째 번 号 號 个 番"),
    (Sense::Disk, "disk disc disco disque ring plate scheibe schijf dysk đĩa диск cakram"),
    (Sense::Disk, "원판 원반 디스크 盘子 圆盘 盘 円盤 盤 碟"),
    (Sense::Disks, "disks discs rings plates discos disques dischi scheiben дисков 개"),
    (Sense::Hanoi, "hanoi 하노이"),
    (Sense::Peg, "peg rod pole post tower stack pile pillar needle pin torre pino"),
    (Sense::Peg, "기둥 막대 장대 탑 柱"),
    (Sense::From, "from off was leaving leaves desde depuis von van dari từ från из 从 從 由"),
    (Sense::To, "to onto into hacia hasta para vers nach naar ke sang till на 到 至"),
    (Sense::FromAfter, "에서 부터 から"),
    (Sense::ToAfter, "으로 로 へ に"),
    (Sense::Via, "via using through usando 借助"),
    (Sense::Move, "move moving 이동 移动 移動"),
    (Sense::Step, "step turn phase paso passo schritt étape шаг 단계 第"),
    (Sense::Case, "case test 케이스"),
    (Sense::Moves, "moves steps movem* movim* mouve* pasos züge schritte mosse ходов langkah"),
    (Sense::Moves, "회 步 次 回"),
    (Sense::Total, "total count cost minim* optim* 총 횟수 최소 共 合計 всего"),
    (Sense::Answer, "answer ans resul* output 정답 답 결과 출력 答案"),
    (Sense::List, "solut* list seque* 풀이 목록"),
    (Sense::Link, "is are be it this so for with de take takes took taken made used equals"),
    (Sense::Link, "need needs needed requi* solve solved puzzle done 은 는 입니다 是 为 数"),
    (Sense::Hedge, "first next last would if not or each than per about 후"),
    (Sense::OtherUnit, "time times elaps* runti* real user sys cpu ms ns µs sec secon* 시간 초"),
    (Sense::OtherUnit, "calls depth level memory kb mb bytes pegs rods score seed id version 호출"),
    (Sense::OtherUnit, "illegal invalid wasted extra errors mista* remai* retur*"),
    (Sense::OtherUnit, "line code status exit error excep* fault killed signal warni* 오류 코드"),
    (Sense::Value, "no true false inf infinity nan"),
    (Sense::Prompt, "enter input type how press 입력 输入"),
    (Sense::Final, "final corre* compl* full 최종"),
    (Sense::Review, "verif* check checking expec* examp* task note 검증 예시"),
    (Sense::Review, "print* cout console"),
    (Sense::Omission, "omitt* trunc* conti* etc 생략 省略"),
    (Sense::Place(0), "left links linke* gauche izqui* esque* sinis* левый 왼쪽 左 甲"),
    (Sense::Place(1), "mid middle cente* centr* mitte mittl* milieu medio meio средн*"),
    (Sense::Place(1), "가운데 중간 중앙 中 乙"),
    (Sense::Place(2), "right recht* droite derec* direi* destra правы* 오른쪽 右 丙"),
    (Sense::Source, "source src start beg begin origi* orige* quelle 출발 시작"),
    (Sense::Spare, "spare aux auxil* helper temp tempo* tmp buffer inter* 보조 경유"),
    (Sense::Target, "target tgt dest dst desti* end goal ziel 목표 목적 도착"),
];

static SENSES: LazyLock<HashMap<u64, Sense>> = LazyLock::new(|| {
    let hashes = |&(sense, words): &(Sense, &'static str)| {
        words.split(' ').map(move |word| (word.chars().fold(0, hash_on), sense))
    };
    WORDS.iter().flat_map(hashes).collect()
});

/// Words are compared by a hash that ignores case, so that reading one allocates nothing.
fn hash_on(hash: u64, letter: char) -> u64 {
    let small = if letter.is_ascii() {
        letter.to_ascii_lowercase()
    } else {
        letter.to_lowercase().next().unwrap_or(letter)
    };
    (hash.rotate_left(23) ^ u64::from(small)).wrapping_mul(0x9E37_79B9_7F4A_7C15)
}

/// The sense and the hash of a word.
pub(super) fn look_up(letters: impl Iterator<Item = char>) -> (Sense, u64) {
    let (mut hash, mut stem) = (0, None);
    for (index, letter) in letters.enumerate() {
        hash = hash_on(hash, letter);
        stem = stem.or((index == 4).then(|| hash_on(hash, '*')));
    }
    let sense = SENSES.get(&hash).or_else(|| SENSES.get(&stem?));
    (sense.copied().unwrap_or(Sense::Unknown), hash)
}

/// The length of the known word that `text` begins with, in a script that need not part its words.
pub(super) fn known_prefix(text: &str) -> Option<usize> {
    let (mut hash, mut length) = (0, None);
    for (at, letter) in text.char_indices().take(3) {
        hash = hash_on(hash, letter);
        length = SENSES.contains_key(&hash).then(|| at + letter.len_utf8()).or(length);
    }
    length
}
