### Korean. The English file has the comments.

shade-dark = { $design ->
        [wavy] 분홍색
       *[basic] 검은색
    }
shade-light = { $design ->
        [wavy] 파란색
       *[basic] 흰색
    }
line-row = { $number }행
line-column = { $number }열
journey-title = 여정
journey-progress = { $solved } / { $levels }
calendar-title = 달력
calendar-month = { $year }년 { $month }월
calendar-weekday = { $day ->
        [1] 월
        [2] 화
        [3] 수
        [4] 목
        [5] 금
        [6] 토
       *[other] 일
    }
calendar-previous = 이전 달
calendar-later = 다음 달
calendar-puzzle = { $what }{ $state ->
        [solved] { " " }· 완성
        [begun] { " " }· 진행 중
       *[new] { "" }
    }
back = 뒤로
open-link = 복사한 링크 열기
columns = 열
rows = 행
menu-games-detail = { NUMBER($games) }개 진행 중
menu-journey-done = 모두 완성
menu-about = 정보 및 개인정보
menu-back = 계속하기
games-title = 내 게임
games-not-begun = 시작 전
games-aligning = 정렬 중, { moves }
games-finished = 종료
games-unsent = 전송 대기 중
games-more = { $name } 더 보기
games-delete = 삭제
games-undelete = 삭제 취소
puzzle-size = 크기
puzzle-restart = 다시 시작
puzzle-deal = 시작
designs-title = 디자인
designs-help = { design } 도움말
designs-next = 다음 디자인
designs-previous = 이전 디자인
designs-match = 맞아요
designs-mismatch = 안 맞아요
designs-gradient-rule = 타일을 시계 방향으로 따라갈 때 각 변이 시작하는 색이 그 변의 색이에요. { fade-dark }으로 시작하는 변은 { fade-dark }끼리, { fade-light }은 { fade-light }끼리 만나야 해요.
designs-gradient-trap = 매끄럽게 이어져 보이지만, 만나는 변이 위는 { fade-light }, 아래는 { fade-dark }으로 시작해요.
strings-close = 닫기
leaderboards-title = 순위표
leaderboard = 순위표
leaderboard-device = 이 기기
leaderboard-server = 전체
leaderboard-period = 기간
leaderboard-all-time = 역대
leaderboard-week = 이번 주
leaderboard-daily = 오늘
leaderboard-waiting = 점수 { NUMBER($count) }개가 전송 대기 중이에요.
leaderboard-private = 내 점수는 여기에 올라가지 않아요. ‘설정’의 ‘내 점수 올리기’에서 바꿀 수 있어요.
leaderboard-sign-in = 점수를 보려면 { $name }에 로그인하세요.
leaderboard-own-screen = { $name } 점수는 별도의 화면에 나와요.
leaderboard-empty = 아직 점수가 없어요. 이 디자인으로 새 { $size } 문제를 힌트 없이 풀어 보세요.
leaderboard-percentile = 상위 { $percent }%예요
leaderboard-your-place = 내 순위
leaderboard-best = 최상위
leaderboard-fetching = 점수를 불러오는 중…
statistics-solved = 완성
statistics-streak = 연속 기록
statistics-longest = 최장 기록
learn-title = 게임 방법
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
learn-clue-keys-do = 다음 단서, 묶기, 가정 또는 복귀, 유지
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
about-licences = 라이선스
about-licences-text = 이 게임은 MIT 또는 Apache 2.0 라이선스의 오픈 소스예요. Bevy로 만들었고, 글꼴은 SIL Open Font License의 Manrope와 Noto Sans예요. 모든 구성 요소의 라이선스는 게임에 포함된 NOTICES.txt에 있어요.
online-you-are = 내 이름: { $name }
transfer-care = { $minutes }분 동안 한 번만 쓸 수 있어요. 입력하면 누구든 내 플레이어를 쓸 수 있으니 남에게 알리지 마세요.
keypad-transfer-title = 내 플레이어 코드
ask-post = 점수를 올릴까요?
ask-post-why = 순위에 반영되는 게임이 서버로 전송되고, 최고 점수가 가명으로 모두에게 공개돼요. ‘설정’에서 바꿀 수 있어요.
ask-post-no = 비공개
ask-post-yes = 점수 올리기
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
ask-hint = 힌트를 볼까요?
ask-hint-no = 나중에
ask-hint-why = 힌트를 쓰면 이 게임은 순위표와 내 최고 기록에 반영되지 않아요.
ask-hint-yes = 힌트 보기
puzzle-open-detail = 누군가 보내 준 것
puzzle-ranked-size = 순위표에는 { $size } 크기만 올라가요. 다른 크기는 내 최고 기록만 남아요.
puzzle-restart-detail = 같은 퍼즐을 다시 풀어요. 순위에서는 제외돼요
puzzle-share-detail = 이 퍼즐을 링크로 보내요
puzzle-title = 퍼즐
statistics-bests = 내 최고 기록
statistics-empty = 퍼즐을 풀면 디자인과 크기별 최고 점수와 시간이 여기에 나와요.
statistics-tally = { $size } · { NUMBER($solved) }개 완성
statistics-unranked = 순위 제외
clues-grade = 난이도
clues-grade-detail = { $grade ->
        [easy] 단서 하나와 이미 아는 줄만으로 각 줄이 정해져요.
        [medium] 한두 번은 가정을 해 보고 모순을 찾아야 해요.
       *[hard] 가정이 세 번 이상 필요하고, 그중에는 긴 것도 있어요.
    }
clues-restart-detail = 같은 퍼즐을 다시 풀어요. 시간은 기록되지 않아요
clues-share-detail = 이 퍼즐을 링크로 보내요
clues-title = 단서
statistics-average = 최근 평균
statistics-best = 최고
statistics-chart = 최근 시간 기록, 오래된 순
statistics-no-clues = 단서 퍼즐을 힌트 없이 풀면 난이도와 크기별 시간이 여기에 나와요.
statistics-no-stones = 돌 놓기를 한 판 마치면 상대별 승패가 여기에 나와요.
statistics-record = { NUMBER($wins) }승 · { NUMBER($losses) }패 · { NUMBER($draws) }무
statistics-sides = 흑 { NUMBER($black) }승 · 백 { NUMBER($white) }승 · { NUMBER($draws) }무
