//! The few words that say what the values around them mean. A list is read by its shape, so a
//! language that is missing here is still read; these settle only what the shape leaves open.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::check) enum Sense {
    None,
    Disk,
    /// `Move 4 disks from A to B` sums up moves, and is none itself.
    Disks,
    From,
    To,
    /// As `From` and `To`, but after the peg.
    FromLast,
    ToLast,
    Via,
    /// The next number only numbers the line.
    Step,
    Total,
    Moves,
    /// It may announce the list that counts.
    Final,
    /// It may stand for moves that are left out.
    Omission,
    /// A peg's name by its place, from 0 for the left.
    Place(u8),
    /// A peg's name by its role: source, spare or target.
    Role(u8),
}

/// In capitals, as [`fold`] leaves them. A word that ends in `*` is a stem.
const WORDS: &[(Sense, &str)] = &[
    (Sense::Disks, "DISKS DISCS RINGS DISCOS DISQUES DISCHI SCHEIBEN"),
    (Sense::Disk, "DISK* DISC* DISQUE RING PLATE SCHEIBE SCHIJF DYSK ĐĩA ДИСК* 원판 원반 盘 盤 碟"),
    (Sense::From, "FROM DESDE DEPUIS VON VAN DARI Từ FRÅN ИЗ 从 從 由"),
    (Sense::To, "TO ONTO INTO HACIA HASTA PARA VERS NACH NAAR KE SANG TILL НА 到 至"),
    (Sense::FromLast, "에서 부터 から"),
    (Sense::ToLast, "으로 로 へ に"),
    (Sense::Via, "VIA USING THROUGH USANDO 借助"),
    (Sense::Step, "STEP CASE PASO PASSO SCHRITT ШАГ"),
    (Sense::Total, "TOTAL* COUNT 총 횟수 회 共 合計"),
    (Sense::Moves, "MOVES STEPS"),
    (Sense::Final, "FINAL ANSWER SOLUTION AGAIN CORRECT* 최종 정답"),
    (Sense::Omission, "OMITTED TRUNCATED CONTINU* REMAINING ETC 생략 省略"),
    (Sense::Place(0), "LEFT* LINKS LINKE* GAUCHE IZQUIERD* ESQUERD* SINISTR* ЛЕВ* 왼쪽 左 甲"),
    (
        Sense::Place(1),
        "MID MIDDLE* CENTER* CENTRE CENTRO CENTRAL* MITTE MITTLERE* MILIEU MEDIO MEIO СРЕДН* 가운데 중간 중앙 中 乙",
    ),
    (Sense::Place(2), "RIGHT* RECHTS RECHTE* DROITE DERECH* DIREIT* DESTRA ПРАВ* 오른쪽 右 丙"),
    (Sense::Role(0), "SOURCE SRC START ORIGIN ORIGEN ORIGEM ORIGINE QUELLE 출발 시작"),
    (Sense::Role(1), "SPARE AUX AUXILI* HELPER TEMP TMP BUFFER 보조 경유"),
    (Sense::Role(2), "TARGET DEST DST DESTIN* GOAL END ZIEL 목표 목적 도착"),
];

/// Upper case for Cyrillic and accented Latin letters. A `CharCursor` has done that for ASCII.
pub(in crate::check) fn fold(ch: char) -> char {
    match ch {
        'à'..='þ' | 'а'..='я' => char::from_u32(ch as u32 - 0x20).unwrap_or(ch),
        'đ' => 'Đ',
        _ => ch,
    }
}

/// Combining accents carry a word on.
pub(in crate::check) fn is_letter(ch: char) -> bool {
    ch.is_ascii_alphabetic()
        || !ch.is_ascii() && (ch.is_alphabetic() || ('\u{300}'..='\u{36F}').contains(&ch))
}

/// Chinese, Japanese and Korean, where no space need part one word from the next.
pub(in crate::check) fn is_unspaced(ch: char) -> bool {
    ch >= '\u{3040}'
}

fn entries() -> impl Iterator<Item = (Sense, &'static str)> {
    WORDS.iter().flat_map(|&(sense, words)| words.split(' ').map(move |word| (sense, word)))
}

pub(in crate::check) fn sense_of(word: &str) -> Sense {
    let is_it =
        |known: &str| known.strip_suffix('*').map_or(known == word, |stem| word.starts_with(stem));
    entries().find(|(_, known)| is_it(known)).map_or(Sense::None, |(sense, _)| sense)
}

/// The known words of the unspaced scripts.
#[derive(Clone)]
pub(in crate::check) struct Unspaced(Vec<(Sense, &'static str)>);

impl Unspaced {
    pub(in crate::check) fn new() -> Self {
        Self(entries().filter(|(_, word)| word.starts_with(is_unspaced)).collect())
    }

    /// The word that `text` begins with: a known one, or else one character. A Korean word runs
    /// on to the next known one, which parts a name from its particle.
    pub(in crate::check) fn word_at<'a>(&self, text: &'a str) -> (Sense, &'a str) {
        let known = |text: &str| self.0.iter().copied().find(|(_, word)| text.starts_with(word));
        let first = text.chars().next().map_or(0, char::len_utf8);
        let (sense, mut end) =
            known(text).map_or((Sense::None, first), |(sense, word)| (sense, word.len()));
        let is_hangul = |text: &str| text.starts_with(|ch| ('가'..='힣').contains(&ch));
        while is_hangul(text) && is_hangul(&text[end..]) && known(&text[end..]).is_none() {
            end += '가'.len_utf8();
        }
        (sense, &text[..end])
    }
}
