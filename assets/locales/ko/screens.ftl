### Korean. The English file has the comments.

back = 뒤로
open-link = 복사한 링크 열기
columns = 열
rows = 행

menu-resume-puzzle = 퍼즐 이어 하기
menu-resume-clues = 단서 이어 하기
menu-resume-stones = 돌 놓기 이어 하기
menu-games-detail = { NUMBER($games) }개 진행 중
menu-daily = 일일 문제
menu-daily-solved = 완성
menu-daily-clues = 일일 단서
menu-streak = { $days ->
        [0] 지난 문제
       *[other] { NUMBER($days) }일 연속
    }
menu-journey-done = 모두 완성
menu-clues-detail = 난이도 3단계
menu-puzzle-detail = 원하는 크기
menu-stones-detail = 2인용
menu-online-detail = 기기 두 대로
menu-online-due = { $matches ->
        [1] 내 차례
       *[other] { $matches }판에서 내 차례
    }
menu-leaderboards = 점수
menu-statistics = 통계
menu-learn = 도움말
menu-about = 정보 및 개인정보
menu-back = 계속하기

games-title = 내 게임
games-puzzle = 퍼즐, { $size }
games-daily = 일일 문제, { $date }
games-clues = 단서: { $recipe }
games-daily-clues = 단서, { $date }
games-solved-in = { $time } 만에 완성
games-friend = 둘이서 돌 놓기
games-computer = 돌 놓기, { $level }
games-match = 대국 { $code }
games-not-begun = 시작 전
games-matching = 맞추는 중, { moves }
games-aligning = 정렬 중, { moves }
games-placing = 놓는 중, { moves }
games-arranging = 마무리 중
games-finished = 종료
games-unsent = 전송 대기 중
games-more = { $name } 더 보기
games-delete = 삭제
games-undelete = 삭제 취소

puzzle-title = 퍼즐
puzzle-size = 크기
puzzle-ranked-size = 순위표에는 { $size } 크기만 올라가요. 다른 크기는 내 최고 기록만 남아요.
puzzle-deals = 문제
puzzle-restart = 다시 시작
puzzle-restart-detail = 같은 문제를 다시 풀어요. 순위에서는 제외돼요
puzzle-share-detail = 이 문제를 링크로 보내요
puzzle-open-detail = 문제, 게임 또는 규칙
puzzle-deal = 새 문제

designs-title = 디자인
designs-warning = 고르면 새 문제가 나와요. ‘무르기’로 되돌릴 수 있어요.
designs-for-clues = 단서 퍼즐은 변의 색이 한눈에 보이는 디자인으로 해요.
designs-help = { design } 도움말
designs-next = 다음 디자인
designs-previous = 이전 디자인
designs-match = 맞아요
designs-mismatch = 안 맞아요
designs-gradient-rule = 타일을 시계 방향으로 따라갈 때 각 변이 시작하는 색이 그 변의 색이에요. { fade-dark }으로 시작하는 변은 { fade-dark }끼리, { fade-light }은 { fade-light }끼리 만나야 해요.
designs-gradient-trap = 매끄럽게 이어져 보이지만, 만나는 변이 위는 { fade-light }, 아래는 { fade-dark }으로 시작해요.

stones-title = 돌 놓기
stones-opponents = 친구나 컴퓨터와 대결
stones-against = 상대
stones-friend = 친구
stones-computer-starts = 컴퓨터가 먼저
stones-computer-starts-detail = 컴퓨터가 색을 고르고 먼저 둬요
stones-rules = 규칙
stones-purpose = { $preset ->
        [classic] 원작자의 규칙: 돌을 놓거나, 옮기거나, 버려요
        [match] 놓은 돌은 옮길 수 없어요
        [duel] 더 작은 보드, 닫힘은 1턴
        [quick] 5분이면 끝나는 첫 게임
       *[tournament] 막힌 타일로 따라 두기를 막아요
    }
stones-fixed = { $size }, 고정
stones-movable = { $size }, 이동 가능
stones-captures = { $size }, 따내기 있음
stones-blocked = { $size }, { $blocked }개 막힘
stones-change-rules = 규칙 바꾸기
stones-share = 이 게임 공유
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
test-running = 보통 난이도의 컴퓨터끼리 { $games }판을 둬요.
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
strings-close = 닫기

leaderboards-title = 순위표
leaderboard = 순위표
leaderboard-device = 이 기기
leaderboard-server = 전체
leaderboard-period = 기간
leaderboard-all-time = 역대
leaderboard-week = 이번 주
leaderboard-daily = 일일 문제
leaderboard-waiting = 점수 { NUMBER($count) }개가 전송 대기 중이에요.
leaderboard-private = 내 점수는 여기에 올라가지 않아요. ‘설정’의 ‘내 점수 올리기’에서 바꿀 수 있어요.
leaderboard-sign-in = 점수를 보려면 { $name }에 로그인하세요.
leaderboard-own-screen = { $name } 점수는 별도의 화면에 나와요.
leaderboard-empty = 아직 점수가 없어요. 이 디자인으로 새 { $size } 문제를 힌트 없이 풀어 보세요.
leaderboard-percentile = 상위 { $percent }%예요
leaderboard-best = 최상위
leaderboard-fetching = 점수를 불러오는 중…

statistics-title = 통계
statistics-solved = 완성
statistics-streak = 연속 기록
statistics-longest = 최장 기록
statistics-bests = 내 최고 기록
statistics-empty = 퍼즐을 풀면 디자인과 크기별 최고 점수와 시간이 여기에 나와요.
statistics-tally = { $size } · { NUMBER($solved) }개 완성
statistics-best = 최고
statistics-average = 최근 평균
statistics-chart = 최근 시간 기록, 오래된 순
statistics-no-clues = 단서 퍼즐을 힌트 없이 풀면 난이도와 크기별 시간이 여기에 나와요.
statistics-record = { NUMBER($wins) }승 · { NUMBER($losses) }패 · { NUMBER($draws) }무
statistics-sides = 흑 { NUMBER($black) }승 · 백 { NUMBER($white) }승 · { NUMBER($draws) }무
statistics-no-stones = 돌 놓기를 한 판 마치면 상대별 승패가 여기에 나와요.
statistics-unranked = 순위 제외

learn-title = 게임 방법
learn-puzzle = 퍼즐 배우기
learn-puzzle-detail = 여섯 수
learn-stones = 돌 놓기 배우기
learn-stones-detail = 세 수
learn-designs = 변 맞추는 법
learn-designs-detail = 디자인별 안내
learn-touch = 터치
learn-tap = 탭
learn-tap-does = 타일을 시계 방향으로 돌리기
learn-double-tap = 두 번 탭
learn-double-tap-does = 시계 반대 방향으로 돌리기
learn-handle = 손잡이
learn-handle-does = 행이나 열 돌리기. 단서에서는 길게 눌러 잠그기
learn-line-keys-do = 커서의 행이나 열 돌리기. Shift와 함께 누르면 잠그기
learn-clue-keys-do = 다음 단서, 책갈피 또는 복귀, 유지
learn-hold = 길게 누르기
learn-hold-does = 다음 디자인. 변이 모두 맞은 뒤에는 돌 놓기
learn-drag = 끌기
learn-drag-does = 끝없는 보드 스크롤
learn-pinch = 핀치
learn-pinch-does = 확대와 축소
learn-keys = 키보드
learn-arrows = 방향키
learn-arrows-does = 커서 옮기기
learn-space = 스페이스
learn-space-does = 돌리기. Shift와 함께 누르면 시계 반대 방향
learn-undo-keys-do = 무르기, 재실행, 힌트
learn-new-keys-do = 새 문제, 다음 디자인, 돌 놓기
learn-stone-keys-do = 흑돌이나 백돌 집기
learn-longest-key-does = 흑의 최장 사슬 보기. Shift와 함께 누르면 백
learn-move-keys-do = 돌 옮기기, 버리기
learn-tab = Tab, Esc
learn-tab-does = 버튼, 메뉴

rule-match = 1 · 모든 변 맞추기
rule-match-text = 타일을 돌려 검은색은 검은색끼리, 흰색은 흰색끼리 맞추세요. 들뜬 빨간색 타일에는 맞지 않는 변이 있어요. 보드는 위와 아래, 왼쪽과 오른쪽이 이어져 있어요.
rule-align = 2 · 숨은 무늬 찾기
rule-align-text = 이제 줄 전체가 돌아가요. 노란색 타일은 숨은 무늬와 다르니, 모두 없어질 때까지 그 줄을 돌리세요. ‘최소’는 두 단계에 각각 필요한 가장 적은 수를 더한 값이에요. 수와 시간이 적을수록 점수가 높아요.
rule-place = 번갈아 돌 놓기
rule-place-text = 빈 타일에 돌을 놓으세요. 그 주변 타일은 2턴 동안 양쪽 모두에게 닫혀요. 줄은 언제든 돌릴 수 있고, 턴을 쓰지 않아요.
rule-link = 이어서 사슬 만들기
rule-link-text = 색이 같은 두 돌은 그 색의 변을 사이에 두면 이어져요. 2개짜리 사슬은 100점이고, 돌이 하나 늘 때마다 10배가 돼요. 그래서 거의 언제나 최장 사슬이 승부를 갈라요.
rule-arrange = 각자 마무리하기
rule-arrange-text = 보드가 가득 차면 각자 자기 돌에 맞게 줄을 돌리고, 그 보드로 점수를 매겨요. 여기서 흑은 5개짜리 사슬 하나를, 백은 3개짜리 둘을 만들어 흑이 이겨요.

settings-title = 설정
settings-language = 언어
settings-language-system = 기기 설정대로
settings-language-note = 번역은 언어 모델이 했으며, 사람이 검토하지 않았어요.
settings-theme = 테마
settings-theme-system = 시스템
settings-theme-light = 밝게
settings-theme-dark = 어둡게
settings-seeing = 화면
settings-alternative-colours = 파란색과 주황색
settings-alternative-colours-detail = 초록색과 빨간색 대신 써요
settings-mark-edges = 안 맞는 변 표시
settings-large-text = 큰 글자
settings-less-motion = 동작 줄이기
settings-show-clock = 시계 표시
settings-playing = 플레이
settings-post-scores = 내 점수 올리기
settings-post-scores-detail = 전체 순위표에 올려요
settings-sound = 소리
settings-vibration = 진동
settings-left-handed = 왼손잡이용
settings-confirm-stones = 돌마다 확인
settings-start-in-stones = 돌 놓기로 시작
settings-theme-detail = ‘시스템’은 낮에도 밤에도 기기 설정을 따라요.
settings-mark-edges-detail = 맞지 않는 변마다 홈을 표시해요
settings-large-text-detail = 시스템 글자가 작아도 크게 보여요
settings-less-motion-detail = 타일이 효과 없이 바로 돌아가요
settings-show-clock-detail = 숨겨도 시간은 재요
settings-sound-detail = 수마다 작은 소리가 나요
settings-vibration-detail = 수마다 가볍게 진동해요
settings-left-handed-detail = 버튼의 좌우를 바꿔요
settings-confirm-stones-detail = 돌을 놓기 전에 물어봐요
settings-start-in-stones-detail = 게임을 열면 돌 놓기가 나와요
settings-double-tap-detail = 두 번째 탭을 기다리는 시간
settings-long-press-detail = 누르고 있어야 하는 시간
settings-double-tap = 두 번 탭
settings-long-press = 길게 누르기
settings-aids = 돌 놓기 형세 표시
settings-aids-never = 숨기기
settings-aids-unrated = 레이팅전 제외
settings-aids-always = 항상
settings-aids-detail = 양쪽이 만들 수 있는 최장 사슬과 ‘자동 마무리’를 보여 줘요.
settings-backup = 백업과 이전
settings-export = 백업 내보내기
settings-export-detail = 내 모든 데이터를 파일 하나에 담아요. 남에게 주지 마세요
settings-import = 백업 가져오기
settings-import-detail = 지금 데이터에 더해요
settings-milliseconds = { $milliseconds } ms

about-title = 정보
about-inventor = 원작: Victor Engel
about-version = 버전 { $version }
about-privacy-detail = 무엇을 어디에 보관하는지
about-screen-reader = 스크린 리더
about-screen-reader-text = 스크린 리더는 이 앱을 읽지 못하지만 웹 버전은 읽을 수 있어요. 게임은 백업으로 옮길 수 있어요.
about-screen-reader-link = 웹 버전 링크 보내기
about-licences = 라이선스
about-licences-text = 이 게임은 MIT 또는 Apache 2.0 라이선스의 오픈 소스예요. Bevy로 만들었고, 글꼴은 SIL Open Font License의 Manrope와 Noto Sans예요. 모든 구성 요소의 라이선스는 게임에 포함된 NOTICES.txt에 있어요.

online-title = 온라인
online-new = 새 대국
online-new-detail = 규칙: { $rules } (‘돌 놓기’에서 설정)
online-join = 코드로 참가
online-matches = 내 대국
online-none = 아직 없어요.
online-fetching = 대국을 불러오는 중…
online-you-are = 내 이름: { $name }
online-delete = 내 플레이어 삭제
online-friend = 친구와 대국
online-clock = 새 대국의 제한 시간
online-pace = { $pace ->
        [live] 실시간
        [slow] 느긋하게
       *[none] 무제한
    }
online-timed = { $pace }{ $rated ->
        [yes] , 레이팅전
       *[no] { "" }
    }
online-match-progress = { $stage } · { moves }
online-match-detail = { $code } · { $kind }
online-invitation = 내 초대
online-rematch = 재대국 신청 받음
online-stale = { $why }{ $any ->
        [yes] { " " }마지막으로 받은 목록이에요.
       *[no] { "" }
    }
online-invitation-kept = { $code } 초대가 서버 연결을 기다리고 있어요.
online-no-player = 나
online-notify = 내 차례 알림
online-notify-detail = 이 브라우저의 알림으로 알려 줘요
online-transfer-how = 다른 기기나 브라우저에서도 같은 플레이어로 하려면, 여기서 코드를 띄우고 거기서 입력하세요.
online-transfer = 내 코드 보기
online-take-over = 내 코드 입력
transfer-how = 다른 기기에서 ‘메뉴’, ‘온라인’, ‘내 코드 입력’을 차례로 고르세요.
transfer-care = { $minutes }분 동안 한 번만 쓸 수 있어요. 입력하면 누구든 내 플레이어를 쓸 수 있으니 남에게 알리지 마세요.
seek-title = 상대 찾기(레이팅전)
seek-name = { $live ->
        [yes] 실시간
       *[no] 느긋하게
    }
seek-detail = { $live ->
        [yes] 각자 5분
       *[no] 한 수에 3일
    }
seek-waiting = 찾는 중…
seek-cancel = 탭해서 중지
seek-unreachable = 연결 없음
seek-meanwhile = 그동안 컴퓨터와 대결
rating = { $value }{ $provisional ->
        [yes] ?
       *[no] { "" }
    }
ladder-title = 레이팅 순위
ladder-own = 내 레이팅
ladder-near-you = 내 순위
ladder-empty = 레이팅 순위에 아직 아무도 없어요.
ladder-games-needed = 물음표는 임시 레이팅이라는 뜻이에요. { $games }판을 더 하면 레이팅 순위에 올라요.
ladder-about = ‘상대 찾기’로 만난 대국은 레이팅전이에요. 모두 1500에서 시작해요.
online-inviting = 상대를 기다리는 중
online-your-turn = 내 차례
online-their-turn = 상대 차례
online-won = 승리
online-lost = 패배
online-drawn = 무승부
online-abandoned = 진행 안 됨

keypad-title = 대국 코드
keypad-transfer-title = 내 플레이어 코드
keypad-take-over = 이 플레이어로 하기
keypad-erase = 지우기
keypad-join = 참가
keypad-joining = 참가하는 중…

invite-title = 상대 초대
invite-how = 친구가 이 코드를 입력하거나, 그림을 스캔하거나, 링크를 열면 돼요.
invite-cancel = 대국 취소
invite-send = 링크 보내기

match-title = 대국
match-about = { $present ->
        [yes] 접속 중
       *[no] 자리 비움
    } · 나는 { colour } · 대국 { $code }
match-may-leave = 나갔다가 돌아와도 돼요. 상대가 오래 자리를 비우면 승리를 선언할 수 있어요.
match-ratings = 레이팅전: 나 { $own }, 상대 { $opponent }
match-clock-terms = { $live ->
        [yes] 기본 5분, 한 수마다 5초 추가, 마무리 5분이에요.
       *[no] 제한 시간은 한 수에 3일이고, 마무리도 3일이에요.
    } 자리를 비워도 시계는 가고, 시간이 다 되면 져요.
match-resign = 기권
match-claim = 승리 선언

ask-hint = 힌트를 볼까요?
ask-hint-why = 힌트를 쓰면 이 게임은 순위표와 내 최고 기록에 반영되지 않아요.
ask-hint-no = 나중에
ask-hint-yes = 힌트 보기

ask-post = 점수를 올릴까요?
ask-post-why = 순위에 반영되는 게임이 서버로 전송되고, 최고 점수가 가명으로 모두에게 공개돼요. ‘설정’에서 바꿀 수 있어요.
ask-post-no = 비공개
ask-post-yes = 점수 올리기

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

ask-delete = 플레이어를 삭제할까요?
ask-delete-why = 서버에서 이름과 점수가 지워지고, 진행 중인 대국은 기권 처리돼요. 다시 허용하기 전에는 점수가 올라가지 않아요.
ask-delete-no = 유지
ask-delete-yes = 삭제

ask-take-over = 플레이어를 바꿀까요?
ask-take-over-why = 이 기기에는 이미 플레이어가 있어요. 그 점수와 대국은 서버에 남고, ‘온라인’에서 되돌릴 수 있어요.
ask-take-over-yes = 바꾸기
ask-oldest = 오래된 게임을 삭제할까요?
ask-oldest-why = 끝나지 않은 게임이 { $limit }개를 넘었어요. 플레이한 지 가장 오래된 { $oldest }개를 삭제할 수 있어요.
ask-oldest-no = 모두 유지

ask-settings = 어느 설정을 쓸까요?
ask-settings-why = 백업의 설정이 이 기기와 달라요.
ask-player = 어느 온라인 플레이어를 쓸까요?
ask-player-why = 백업의 플레이어가 이 기기와 달라요. 고르지 않은 쪽의 점수와 대국은 서버에 남고, ‘온라인’에서 되돌릴 수 있어요.
ask-backup-own = 이 기기
ask-backup-theirs = 백업
