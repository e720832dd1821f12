### Korean. The English file has the comments.

header-replay = 복기
header-unranked = 순위 제외
header-daily = 일일
header-solved = { design } · 완성
header-best = { design } · 내 최고 기록
header-moves = 둔 수
header-par = 최소
header-time = 시간
header-best-score = 내 최고 기록
header-moves-for-par = 둔 수, 최소 { $par }
header-draw = 무승부
header-you-were = 나는 { colour }
header-rank-value = { NUMBER($rank) }위
header-clues = 단서 { $grade }
header-holding = { $holding } / { $all }
header-done = 완성
header-time-hinted = 시간(힌트 사용)
header-computer = 컴퓨터 { $level }
phase-match = 1 · 맞추기
phase-align = 2 · 정렬
phase-place = 3 · 놓기
phase-arrange = 3 · 마무리
phase-over = 결과

button-undo = 무르기
button-learn = 배우기
button-put-back = 내려놓기
button-redo = 재실행
button-hint = 힌트
button-new = 새 게임
button-design = 디자인
button-menu = 메뉴
button-share = 공유
button-watch = 복기
button-again = 다시
button-match = 대국
button-move = 옮기기
button-done = 완료
button-cancel = 취소
button-confirm = 확인
button-play = 시작
button-skip = 건너뛰기
button-next = 다음
button-map = 지도
button-full-board = 정식 { $size }
button-lock = 잠금
button-mark = 책갈피
button-return = 복귀
button-keep = 유지
button-pause = 멈춤
button-resume = 재생
button-step-back = 이전
button-step-forward = 다음
button-close = 닫기
button-key-move = 승부처
button-retry = 재도전
button-arrange = 자동 마무리
button-reset-view = 보드 전체 보기
handle = { $number }{ hint-line } { $state ->
        [pinned] 핀으로 고정됨
        [locked] 잠김
        [lock] 잠그기
       *[turn] 돌리기
    }

tray-stone = 새 { colour }돌
tray-trash = 휴지통
tray-arranges = { colour } 마무리
score-initial = { $colour ->
        [black] 흑
       *[white] 백
    }
tray-target = 현재 { $now } / 최대 { $possible }
score-longest = 최장
score-longest-spoken = { colour }이 만들 수 있는 최장 사슬: { $length }
score-time-left = { $time } 남음
score-prisoners = 따낸 돌 { $count }
score-string = { $length }개짜리 사슬
score-best = { colour }의 최선

status-align = 이제 줄 전체가 돌아가요. 손잡이를 탭해 노란색을 없애세요.
status-solved = { $moves ->
        [0] 최소 수로 완성!
       *[other] 최소보다 { moves } 더 써서 완성!
    } 최소 수에 0초면 10,000점이에요. 보드를 길게 누르면 다음 디자인.
status-review = { NUMBER($step) } / { NUMBER($steps) }단계
hint-gesture = { $clockwise ->
        [yes] 탭
       *[no] 두 번 탭
    }
hint-line = { $row ->
        [yes] 행
       *[no] 열
    }
hint-match = 표시된 타일을 { hint-gesture }해서 같은 { hint-line }의 타일과 맞추세요.
hint-align = 표시된 타일을 { hint-gesture }하세요. 그 { hint-line }이 숨은 무늬와 달라요.

hint-searching = 좋은 수를 찾고 있어요…
hint-stone = { $kind ->
        [move] 흰색 테두리의 돌을 초록색 테두리로 옮겨 보세요.
        [trash] 초록색 테두리의 돌을 버려 보세요.
       *[place] 초록색 테두리의 타일에 놓아 보세요.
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
review-key-move = { $number }번째 수(빨간색)가 { colour }에게 뼈아팠어요. { $kind ->
        [move] 흰색 테두리의 돌을 초록색으로 옮기는
        [trash] 초록색 테두리의 돌을 버리는
       *[place] 초록색 테두리의 타일에 놓는
    } 게 나았어요.
status-first-stone = 아무 돌이나 탭하거나 끌어서 시작하세요.
status-turn = { colour } 차례예요.
status-your-turn = 내 차례예요. 나는 { colour }이에요.
status-thinking = 컴퓨터가 생각하고 있어요…
status-arrange = { colour }: 줄을 돌려 사슬을 늘린 뒤 ‘완료’를 누르세요.
status-confirm = 이 수를 확인하거나 다른 타일을 고르세요.
status-pick = 옮기거나 버릴 돌을 탭하세요.
status-drop = 빈 타일에 놓으세요.
status-place = 빈 타일을 탭하세요.
status-place-or-trash = 빈 타일이나 휴지통을 탭하세요.

match-other-server = 이 대국의 서버에 연결할 수 없어요.
match-connecting = 연결 중…
match-reconnecting = 연결이 끊겼어요. 다시 시도 중…
match-move-waits = 연결이 끊겼어요. 내 수가 전송 대기 중이에요.
match-resignation-waits = 연결이 끊겼어요. 기권이 전송 대기 중이에요.
match-another-waits = 연결이 끊겼어요. 대국에서 둔 수가 전송 대기 중이에요.
match-also-waits = { $advice } 전송 대기 중인 대국이 있어요.
match-inviting = 상대를 기다리고 있어요. 코드: { $code }
match-may-claim = { $name } 님이 자리를 비웠어요. ‘대국’에서 승리를 선언할 수 있어요.
match-arranging = { $name } 님이 아직 마무리 중이에요.
match-their-turn = { $name } 님 차례예요.
match-they-resigned = { $name } 님이 기권했어요. 내가 이겼어요.
match-you-resigned = 기권했어요.
match-you-claimed = { $name } 님이 돌아오지 않아 내가 이겼어요.
match-they-claimed = 자리를 비운 사이 { $name } 님이 승리를 선언했어요.
match-out-of-time = { $won ->
        [yes] { $name } 님의 시간이 다 되어 내가 이겼어요.
       *[no] 시간이 다 되어 졌어요.
    }
match-rating-change = { $result } 레이팅이 { $before }점에서 { $after }점이 됐어요.
match-hours-left = { $days ->
        [0] { $hours }시간
       *[other] { $days }일 { $hours }시간
    }
match-whose-clock = { $own ->
        [yes] 나
       *[no] 상대
    }
match-cancelled = 대국이 취소됐어요.
match-expired = 대국이 만료됐어요.
match-move-limit = 수 제한에 도달해 비겼어요.
match-rematch-offered = { $result } 재대국을 신청했어요.
match-rematch-wanted = { $result } 상대가 재대국을 원해요.

lesson-tap = 표시된 타일을 탭해서 돌려 보세요.
lesson-double-tap = 두 번 탭하면 반대로 돌아가요.
lesson-red = 빨간색은 변이 안 맞는다는 뜻이에요. 검은색끼리, 흰색끼리 만나야 해요.
lesson-wrap = 보드의 오른쪽 끝은 왼쪽 끝과 이어져 있어요. 탭하세요.
lesson-line = 변이 모두 맞았어요! 이제 타일을 돌리면 레일 사이의 줄 전체가 돌아가요. 탭하세요.
lesson-yellow = 노란색 타일은 숨은 무늬와 달라요. 빛나는 손잡이를 탭해 그 줄을 돌리세요.
lesson-puzzle-end = 퍼즐은 이게 전부예요. 변을 모두 맞춘 뒤 노란색을 없애세요.
lesson-place = 흑돌을 표시된 타일로 끌거나, 돌과 타일을 차례로 탭하세요.
lesson-mask = 새 돌 주변의 타일은 2턴 동안 닫혀요. 이제 백돌을 놓으세요.
lesson-link = 돌은 자기와 같은 색의 변으로 이어져요. 탭해서 흑돌을 이으세요.
lesson-stones-end = 2개는 100점, 3개는 1,000점이에요. 보드를 채운 뒤 돌려서 점수를 높이세요.

### Korean. The English file has the comments.

status-pick-to-move = 옮길 돌을 탭하세요.
status-pick-to-trash = 버릴 돌을 탭하세요.
status-trash = 휴지통을 탭하면 이 돌을 버려요.
status-drop-in-trash = 휴지통에 놓으세요.
score-hidden = 둘 다 끝날 때까지 숨김
refused-too-large-for-stones = 돌 놓기 보드는 가로세로가 12 이하여야 해요.

hint-stays = { $count ->
        [0] 빛나는
       *[other] { $given }이 맞으니, 빛나는
    } { hint-clue }에서 { $lines }이 정해져요. { $one ->
        [yes] 그대로
       *[no] 모두 그대로
    } 두세요.
hint-also-stay = { $said } { $lines }은 그대로 두세요.
hint-rest-stay = { $said } 번호 붙은 다른 줄은 그대로 두세요.
