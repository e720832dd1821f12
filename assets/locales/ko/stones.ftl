### Korean. The English file has the comments.

header-draw = 무승부
button-put-back = 내려놓기
button-again = 다시
button-match = 대국
button-move = 옮기기
button-done = 완료
button-cancel = 취소
button-confirm = 확인
button-key-move = 승부처
button-retry = 재도전
button-arrange = 자동 마무리
tray-stone = 새 { colour }돌
tray-trash = 휴지통
tray-arranges = { colour } 마무리
score-initial = { $colour ->
        [black] 흑
       *[white] 백
    }
tray-target = 현재 { $now } / 최대 { $possible }
score-longest-spoken = { colour }이 만들 수 있는 최장 사슬: { $length }
score-time-left = { $time } 남음
score-prisoners = 따낸 돌 { $count }
score-string = { $length ->
        [0] 사슬 없음
       *[other] { $length }개짜리 사슬
    }
score-possible = { $length }개 가능
score-for-now = 현재
score-best = { colour }의 최선
hint-searching = 좋은 수를 찾고 있어요…
hint-stone = { $kind ->
        [move] 흰색 테두리의 돌을 초록색 테두리로 옮겨 보세요.
        [trash] 테두리의 돌을 버려 보세요.
       *[place] 테두리의 타일에 놓아 보세요.
    }
hint-arrange = 표시된 줄을 돌리세요. 최선의 마무리에서는 반대 방향이에요.
status-traced = { $length ->
        [0] { colour }은 아직 이을 수 있는 돌이 없어요.
       *[other] 줄을 잘 돌리면 { colour }은 이 { $length }개짜리 사슬을 만들 수 있어요.
    }
review-progress = 게임 분석 중: { $percent }%
review-summary = 그래프는 누가 우세했는지 보여 줘요. { $count ->
        [0] 승부를 가른 한 수는 없었어요.
       *[other] 금색 점이 승부처예요.
    }
review-chance = { $number }수를 둔 뒤 { $percent ->
        [50] 형세는 팽팽했어요
       *[other] { colour }의 승률은 { $percent }%였어요
    }.
board-slid = { $short ->
        [yes] 보드 이동
       *[no] 사슬이 보이도록 보드를 밀었어요
    }
review-graph = 승률
review-better = { $kind ->
        [move] 흰색 테두리의 돌을 초록색으로 옮기는 게 나았어요.
        [trash] 테두리의 돌을 버리는 게 나았어요.
       *[place] 테두리의 타일이 나았어요.
    }
review-key-move = { $number }번째 수(× 표시)로 { colour }의 승률이 약 { $percent }%로 줄었어요.
status-first-stone = 아무 돌이나 탭하거나 끌어서 시작하세요.
status-turn = { colour } 차례예요.
status-your-turn = 내 차례예요. 나는 { colour }이에요.
status-thinking = { $name }, 생각 중…
status-arrange = { colour }: 줄을 돌려 사슬을 늘린 뒤 ‘완료’를 누르세요.
status-confirm = 이 수를 확인하거나 다른 타일을 고르세요.
status-pick = 옮기거나 버릴 돌을 탭하세요.
status-drop = 빈 타일에 놓으세요.
status-place = 빈 타일을 탭하세요.
status-place-or-trash = 빈 타일이나 휴지통을 탭하세요.
match-also-waits = { $advice } 전송 대기 중인 대국이 있어요.
status-pick-to-move = 옮길 돌을 탭하세요.
status-pick-to-trash = 버릴 돌을 탭하세요.
status-trash = 휴지통을 탭하면 이 돌을 버려요.
status-drop-in-trash = 휴지통에 놓으세요.
score-hidden = 둘 다 끝날 때까지 숨김
presets-full = 프리셋은 { $presets }개까지 저장할 수 있어요. 먼저 하나를 삭제하세요.
share-stones = { title }의 돌 놓기 게임
share-rules = { title } 규칙: { $name }
rules-kept = 규칙을 “{ $name }” 이름으로 저장했어요.
menu-resume-stones = 돌 놓기 이어 하기
games-friend = 둘이서 돌 놓기
games-computer = 돌 놓기, { $name }
games-match = 대국 { $code }
games-placing = 놓는 중, { moves }
games-arranging = 마무리 중
stones-title = 돌 놓기
stones-computer-starts = 컴퓨터가 먼저
stones-computer-starts-detail = 컴퓨터가 색을 고르고 먼저 둬요
stones-rules = 규칙
stones-purpose = { $preset ->
        [quick] { $size }, 5분이면 끝
        [classic] 돌을 옮기거나 버릴 수도 있어요
       *[tournament] { $size }, 온라인과 같아요
    }
stones-change-rules = 규칙 고르기, 바꾸기
stones-start = 시작
rules-board = 보드
rules-mask-section = 새 돌 주변의 닫힘
rules-mask = 닫힘
rules-mask-eight = 타일 8개
rules-mask-four = 타일 4개
rules-mask-turns = 지속 턴 수
rules-free-at = 닫지 않는 마지막 타일
rules-move-section = 옮길 수 있는 돌
rules-move = 옮기기
rules-move-any = 모두
rules-move-own = 내 돌만
rules-move-none = 없음
rules-trash = 버리기
rules-trash-takes-turn = 버리면 턴 소모
rules-mask-turns-detail = 타일이 닫혀 있는 기간
rules-free-at-detail = 빈 타일이 이 수 이하면 닫지 않아요
rules-trash-detail = 어떤 돌이든 버릴 수 있어요
rules-trash-takes-turn-detail = 끄면 버린 뒤에도 둘 수 있어요
rules-base-detail = 돌이 하나 늘 때마다 곱하는 수
rules-scoring-section = 사슬의 점수
rules-scoring = 점수 방식
rules-scoring-power = 거듭제곱
rules-scoring-stones = 돌 개수
rules-scoring-links = 연결 개수
rules-base = 배수
rules-blocked = 막힌 타일
rules-tile = 타일 { $square }, { $blocked ->
        [yes] 막힘
       *[no] 열림
    }
rules-columns = { $first }열부터 { $last }열까지
rules-capture = 따내기
rules-capture-none = 없음
rules-capture-sandwich = 끼우기
rules-capture-surround = 둘러싸기
rules-capture-detail = 돌을 놓으면 { $sandwich ->
        [yes] 그 행이나 열에서 사이에 끼인 상대 돌을
       *[no] 옆에 빈 타일이 없어진 상대 돌 무리를
    } 모두 따내요. 마지막 타일들만 남으면 따내지 않아요.
rules-captured = 따낸 돌
rules-captured-removed = 들어내기
rules-captured-flipped = 뒤집기
rules-save = 저장
rules-test = 테스트
test-title = 규칙 테스트
test-running = 컴퓨터끼리 { $games }판을 둬요.
test-no-game = 이 규칙으로는 게임이 안 돼요. 돌을 어디에 놓아도 똑같아요.
test-fairness = { $fairness ->
        [fair] 공정해요
        [first] 선공이 유리해서 공정하지 않아요
        [second] 후공이 유리해서 공정하지 않아요
       *[unknown] 승부가 난 게임이 적어 공정한지 알 수 없어요
    }: 선공 { $first }승, 후공 { $second }승이에요.
test-decisive = { $decisive ->
        [yes] 승부가 잘 나요
       *[no] 승부가 잘 안 나요
    }: 무승부는 { $draws ->
        [0] 없었어요
       *[other] { $draws }판이었어요
    }.
test-always-ends = 끝이 있어요: 모든 게임이 반드시 끝나요.
test-can-be-prolonged = 끝이 없을 수도 있어요: 이번에는 모두 끝났지만, 돌이 타일을 떠날 수 있어 안 끝날 수도 있어요.
test-did-not-end = 끝이 없어요: { $games }판이 끝나지 않았어요.
strings-title = 사슬
strings-alike = 길이 { $length } { $closed ->
        [yes] 고리
       *[no] 사슬
    } { NUMBER($count) }개
strings-each = 각 { $score }점
strings-rest = 그 외 더 짧은 사슬 { NUMBER($count) }개
strings-none = 아직 사슬이 없어요. 돌은 자기와 같은 색의 변으로 이어져요.
rule-place = 번갈아 돌 놓기
rule-place-text = 빈 타일에 돌을 놓으세요. { $closing } 줄은 언제든 돌릴 수 있고, 턴을 쓰지 않아요.
rule-link = 이어서 사슬 만들기
rule-link-text = 색이 같은 두 돌은 그 색의 변을 사이에 두면 이어져요. 2개짜리 사슬은 100점이고, 돌이 하나 늘 때마다 10배가 돼요. 그래서 거의 언제나 최장 사슬이 승부를 갈라요.
rule-arrange = 각자 마무리하기
rule-arrange-text = 보드가 가득 차면 각자 자기 돌에 맞게 줄을 돌리고, 그 보드로 점수를 매겨요. 여기서 흑은 5개짜리 사슬 하나를, 백은 3개짜리 둘을 만들어 흑이 이겨요.
online-title = 온라인
ask-done = 마무리를 끝낼까요?
ask-done-why = 이후에는 바꿀 수 없어요.
ask-done-hand-over = 마무리한 보드는 가려지고 바꿀 수 없어요. 이어서 백에게 넘겨주세요.
ask-done-no = 아직
ask-done-yes = 끝내기
ask-resign = 이 대국을 끝낼까요?
ask-resign-why = 상대가 이기게 돼요.
ask-resign-unjoined = 코드를 더는 쓸 수 없게 돼요.
ask-resign-no = 계속하기
ask-resign-yes = 끝내기

## The way in

stones-computer = 컴퓨터와 두기
stones-person = 사람과 두기
stones-person-detail = { $online ->
        [yes] 나란히 앉아서, 또는 멀리서
       *[no] 이 기기에서 나란히
    }
stones-here = 이 기기에서
stones-other-rules = 다른 규칙
rules-title = { $preset ->
        [classic] 고안자의 규칙
        [match] 열린 보드
        [duel] 정사각 보드
        [quick] 빠른 대국
       *[tournament] 정식 대국
    }

## The eight opponents

opponent-name = { $number ->
        [1] 병아리
        [2] 토끼
        [3] 개구리
        [4] 고양이
        [5] 곰
        [6] 여우
        [7] 호랑이
       *[8] 부엉이
    }
opponent-character = { $number ->
        [1] 이제 막 배웠고, 직선을 좋아해요.
        [2] 사슬은 잘 만들지만 상대는 거의 안 봐요.
        [3] 방해하는 법을 배웠어요.
        [4] 조금 앞을 내다봐요.
        [5] 차분하고 실수가 드물어요.
        [6] 멀리 내다봐요.
        [7] 실수를 거의 놓치지 않아요.
       *[8] 가장 강하고, 끝으로 갈수록 정확해요.
    }
opponent-place = { $name } · 8명 중 { $number }번째
opponent-spoken = { $opponent }{ $beaten ->
        [yes] , 이긴 상대
       *[no] { "" }
    }
opponent-wins = { $name } 승리
opponent-next = 다음 상대: { $name }.

## Why a move is good

why-joins = 두 사슬을 이어 { $length }개짜리로 만들어요.
why-cuts = { colour }의 두 사슬이 여기서 { $length }개짜리로 이어지는 걸 막아요.
why-shortens = { $length ->
        [0] { colour }의 사슬이 모두 사라져요.
       *[other] { colour }의 가장 긴 사슬이 { $length }개로 줄어요.
    }
why-lengthens = { $length }개짜리 사슬이 가능해져요.
why-blocks = { colour }이 { $length }개짜리 사슬을 만들 자리를 차지해요.
why-two-ways = { $length }개 이상으로 잇는 길이 둘(고리 표시) 남아요.
why-closes = { colour }이 { $length }개짜리 사슬을 만들 고리 표시 타일을 닫아요.
why-links = { $length }개짜리 사슬의 일부가 될 수 있어요.
why-denies = { colour }이 { $length }개짜리 사슬에 쓸 수 있는 자리를 차지해요.
why-scores = 최고 점수가 { $points }점 올라요.
why-unknown = 컴퓨터가 수읽기로 고른 수예요.
review-misarranged = 마무리에서 갈렸어요. 이렇게 돌렸다면 { colour }이 { $wins ->
        [yes] 이겼어요
       *[no] 비겼어요
    }.

## A game against the computer, and the tips of a first one

two-sentences = { $first } { $second }
status-begin = 타일을 눌러 돌을 놓으세요. 가장 긴 사슬이 이겨요.
status-take-stone = 내 차례예요. 보드 위쪽의 내 돌을 누른 뒤 타일을 누르세요.
status-yours = 내 차례예요.
tip-staircase = 사슬은 돌마다 꺾여요. 직선 말고 계단 모양으로 놓으세요.
tip-closed = 숫자가 있는 타일은 그 턴 수만큼 닫혀 있어요.
tip-gaps = 내 돌의 대각선에 놓으면 잇는 길이 둘 남아요.
tip-later = 이웃한 돌이 아직 안 이어져도 돼요. 타일은 마지막에 돌려요.
tip-trace = 내 점수를 누르면 만들 수 있는 가장 긴 사슬이 보여요.
tip-wrap = 사슬은 한쪽 끝으로 나가 반대쪽으로 들어올 수 있어요.

## Arranging

header-arranging = 돌 잇기
status-arrange-gold = 보드가 찼어요. 금색 점을 모두 누르세요. 줄이 돌면서 내 돌이 이어져요.
handle-gold = 금색
status-arrange-lit = 빛나는 돌은 한 사슬이 될 수 있어요. 보드 옆의 점을 눌러 줄을 돌리세요.
status-arrange-rest = 가장 긴 사슬을 만들었어요. 길이가 같으면 나머지로 승부가 나요.
status-arranged = 이게 최고 점수예요. 완료를 누르세요.
ask-done-short = 아직 { $possible }개짜리 사슬을 만들 수 있어요.

## The game on the board, and how it ended

button-more = 더 보기
button-start-over = 처음부터
closing = 새 돌은 { $eight ->
        [yes] 주변 타일 8개
       *[no] 상하좌우 타일 4개
    }를 { $turns }턴 동안 닫아요.
closing-ends = 빈 타일이 { $tiles }개 이하면 아무것도 닫히지 않아요.
closing-none = 타일은 닫히지 않아요.
tile-closed-for = { $turns }턴 뒤에 열림
games-won = 승리
games-lost = 패배
games-won-by = { colour } 승리
