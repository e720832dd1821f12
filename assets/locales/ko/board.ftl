### Korean. The English file has the comments.

header-replay = 복기
header-time = 시간
header-done = 완성
button-undo = 무르기
button-redo = 재실행
button-hint = 힌트
button-new = 새 게임
button-design = 디자인
button-menu = 메뉴
button-share = 공유
button-watch = 복기
button-play = 시작
button-skip = 건너뛰기
button-next = 다음
button-map = 지도
button-pause = 멈춤
button-resume = 재생
button-step-back = 이전
button-step-forward = 다음
button-close = 닫기
button-reset-view = 보드 전체 보기
handle = { $number }{ hint-line } { $state ->
        [pinned] 핀으로 고정됨
        [locked] 잠김
        [lock] 잠그기
       *[turn] 돌리기
    }
status-review = { NUMBER($step) } / { NUMBER($steps) }단계
hint-line = { $row ->
        [yes] 행
       *[no] 열
    }
match-connecting = 연결 중…
refused-too-large-for-stones = 돌 놓기 보드는 가로세로가 12 이하여야 해요.
