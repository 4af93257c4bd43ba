//! The words for a faulty program. People order their parameters differently, so they speak of what
//! a peg is to a call, and never of where it stands among the arguments.

use super::search::{FaultyProgram, TELLING_MOVES};
use super::textbook::{BaseCase, Part, Role, Route, Textbook, Tower};
use crate::base::language::{Language, Say, grouped, say};
use crate::board::letter;

pub(crate) const HEADING: &str = "hanoi(n, from, to, via)";

fn parameters((from, to): Route) -> [&'static str; 3] {
    let third = 3 - from as usize - to as usize;
    [from as usize, to as usize, third].map(|role| ["from", "to", "via"][role])
}

impl BaseCase {
    pub(crate) fn code(self) -> String {
        match self {
            Self::Zero => "if n = 0: return".into(),
            Self::One(None) => "if n = 1: return".into(),
            Self::One(Some(route)) => {
                let [from, to, _] = parameters(route);
                format!("if n = 1: move 1: {from} → {to}; return")
            }
            Self::OneWithoutReturn => "if n = 1: move 1: from → to".into(),
        }
    }
}

impl Textbook {
    /// The line of a call or of the move, unless it is missing.
    pub(crate) fn code(&self, part: Part, tower: Tower) -> Option<String> {
        let [from, to, via] = parameters(self.route(part)?);
        Some(match part {
            Part::TopCall => {
                let called = Tower::of(self.top_call(tower));
                let [from, to, via] =
                    [Role::From, Role::To, Role::Via].map(|it| letter(called.peg(it)));
                format!("hanoi({}, {from}, {to}, {via})", tower.disks)
            }
            Part::Move => format!("move n: {from} → {to}"),
            _ => format!("hanoi(n−1, {from}, {to}, {via})"),
        })
    }
}

impl Say for Role {
    fn say(&self, language: Language) -> String {
        match self {
            Self::From => say!(language, "the source", "출발 기둥"),
            Self::To => say!(language, "the target", "도착 기둥"),
            Self::Via => say!(language, "the spare peg", "보조 기둥"),
        }
    }
}

impl Say for Part {
    fn say(&self, language: Language) -> String {
        match self {
            Self::TopCall => {
                say!(language, "the call that starts the recursion", "재귀를 시작하는 호출")
            }
            Self::FirstCall => say!(language, "the first recursive call", "첫 번째 재귀 호출"),
            Self::SecondCall => say!(language, "the second recursive call", "두 번째 재귀 호출"),
            Self::Move => say!(language, "the line that prints the move", "이동을 출력하는 줄"),
            Self::Order => say!(language, "the order of the three lines", "세 줄의 순서"),
            Self::BaseCase => say!(language, "the base case", "기저 사례(종료 조건)"),
        }
    }
}

impl Say for FaultyProgram {
    fn say(&self, language: Language) -> String {
        let parts: Vec<_> = self.program().faulty_parts().collect();
        let mut lines = vec![self.claim(&parts, language)];
        for &part in &parts {
            let mended = Textbook { base_case: BaseCase::MOVES_ONE, ..Textbook::RIGHT };
            let [yours, right] = [self.program(), &mended].map(|it| self.quote(it, part, language));
            let fix = self.fix(part, language);
            lines.push(say!(
                language,
                "  yours:  {yours}\n  right:  {right}\nfix: {fix}",
                "  틀린 코드:  {yours}\n  바른 코드:  {right}\n해결: {fix}"
            ));
        }
        if self.has_rivals {
            lines.push(say!(
                language,
                "note: there are others: mistakes in other parts print the same moves",
                "참고: 같은 이동을 출력하는 다른 부분의 실수도 있습니다"
            ));
        }
        if parts != [Part::Order] {
            lines.push(say!(
                language,
                "note: in {HEADING}, via is the spare peg. Your parameters may have other names, or another order",
                "참고: {HEADING}에서 from은 출발, to는 도착, via는 보조 기둥입니다. 실제 코드는 매개변수의 이름이나 순서가 다를 수 있습니다"
            ));
        }
        lines.join("\n")
    }
}

impl FaultyProgram {
    /// What is known: not what the user's code says, but what a program like this prints.
    fn claim(&self, parts: &[Part], language: Language) -> String {
        let names: Vec<_> = parts.iter().map(|part| part.say(language)).collect();
        let names = names.join(&say!(language, ", and ", ", 그리고 "));
        let cause = match self.moves < TELLING_MOVES && (parts.len() > 1 || self.is_cut_short) {
            true => say!(language, "possible cause", "가능한 원인(우연히 같을 수도 있음)"),
            false => say!(language, "likely cause", "추정 원인"),
        };
        let mistakes = if parts.len() > 1 { "these two mistakes" } else { "this mistake" };
        let (moves, plural) = (grouped(self.moves), if self.moves == 1 { "" } else { "s" });
        match self.is_cut_short {
            true => say!(
                language,
                "{cause}: {names}. A program with {mistakes} begins with exactly your {moves} move{plural}",
                "{cause}: {names}. 이런 실수를 한 프로그램의 출력은 입력한 이동 {moves}회로 시작합니다"
            ),
            false => say!(
                language,
                "{cause}: {names}. A program with {mistakes} prints exactly your {moves} move{plural}",
                "{cause}: {names}. 이런 실수를 한 프로그램은 입력한 이동 {moves}회를 그대로 출력합니다"
            ),
        }
    }

    fn quote(&self, program: &Textbook, part: Part, language: Language) -> String {
        let line = |part| match part {
            Part::FirstCall => say!(language, "first call", "첫 번째 호출"),
            Part::SecondCall => say!(language, "second call", "두 번째 호출"),
            _ => say!(language, "move", "이동"),
        };
        let missing = || say!(language, "(missing)", "(없음)");
        match part {
            Part::Order => program.order.map(line).join(", "),
            Part::BaseCase => program.base_case.code(),
            _ => program.code(part, self.tower).unwrap_or_else(missing),
        }
    }

    fn fix(&self, part: Part, language: Language) -> String {
        let name = |role: Role| match part {
            Part::TopCall => letter(self.tower.peg(role)).to_string(),
            _ => role.say(language),
        };
        let route = match (part, self.program().base_case) {
            (Part::Order, _) | (Part::BaseCase, BaseCase::OneWithoutReturn) => None,
            (Part::BaseCase, BaseCase::One(route)) => route,
            _ => self.program().route(part),
        };
        let instead = route.map(|(from, to)| {
            let (from, to) = (name(from), name(to));
            say!(language, ", not from {from} to {to}", ". 지금은 {from} → {to}입니다")
        });
        let (from, to) = (name(Role::From), name(Role::To));
        let rule = match part {
            Part::TopCall => say!(
                language,
                "the whole tower goes from {from} to {to}",
                "탑 전체를 {from}에서 {to}로 옮겨야 합니다"
            ),
            Part::FirstCall => say!(
                language,
                "before the largest disk moves, the smaller ones go from the source to the spare peg",
                "가장 큰 원판을 옮기기 전에, 작은 원판들을 출발 기둥에서 보조 기둥으로 옮겨야 합니다"
            ),
            Part::SecondCall => say!(
                language,
                "after the largest disk has moved, the smaller ones go from the spare peg to the target",
                "가장 큰 원판을 옮긴 뒤에, 작은 원판들을 보조 기둥에서 도착 기둥으로 옮겨야 합니다"
            ),
            Part::Move => say!(
                language,
                "between the two calls, the largest disk goes from the source to the target",
                "두 호출 사이에서 가장 큰 원판을 출발 기둥에서 도착 기둥으로 옮겨야 합니다"
            ),
            Part::Order => say!(
                language,
                "first clear the smaller disks away, then move the largest, then put the smaller ones on it",
                "작은 원판들을 먼저 치우고, 가장 큰 원판을 옮긴 다음, 그 위에 작은 원판들을 올려야 합니다"
            ),
            Part::BaseCase if self.program().base_case == BaseCase::OneWithoutReturn => say!(
                language,
                "return after moving a lone disk, or the lines below move it again",
                "원판 하나를 옮긴 뒤에는 return 해야 합니다. 그러지 않으면 아래 줄이 또 옮깁니다"
            ),
            Part::BaseCase => say!(
                language,
                "before the call returns, a lone disk goes from the source to the target",
                "원판이 하나일 때도 return 하기 전에 출발 기둥에서 도착 기둥으로 옮겨야 합니다"
            ),
        };
        rule + &instead.unwrap_or_default()
    }
}
