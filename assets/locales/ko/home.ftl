### Korean. The English file has the comments.

facts = { $first } · { $next }
stars = 별 { $count }개

welcome = 무엇을 배워 볼까요?
welcome-skip = 그냥 이 보드로 하기

you-title = 나
menu-today = 오늘
menu-streak = { $days ->
        [0] 달력
       *[other] { NUMBER($days) }일 연속
    }
menu-mend = 연속 기록 잇기
menu-spoken-daily = 오늘: { $name }{ $solved ->
        [yes] , 완성
       *[no] { "" }
    }
menu-chapter = { $chapters }장 중 { $chapter }장
menu-puzzle-detail = 타일을 돌려 무늬 찾기
menu-stones = 돌 놓기
menu-stones-detail = 가장 긴 사슬 만들기
menu-online-due = { $matches ->
        [1] 내 차례
       *[other] { $matches }판에서 내 차례
    }
puzzle-new = 새 퍼즐
puzzle-this = 이 퍼즐
clues-new = 새 단서 퍼즐
clues-options = 난이도와 크기
games-ranked = { $ranked ->
        [yes] 순위 반영
       *[no] 순위 제외
    }
transfer-how = 다른 기기에서 ‘메뉴’, ‘돌 놓기’, ‘온라인’, ‘내 코드 입력’을 차례로 고르세요.

calendar-spoken-day = { $date }: 3개 중 { $solved }개 완성
calendar-streak = { $days ->
        [0] 셋 중 하나를 그날 풀면 연속 기록이 시작돼요.
       *[other] 연속 기록은 { NUMBER($days) }일이에요. 셋 중 어느 것을 풀어도 이어져요.
    }
calendar-mend = { $date } 퍼즐을 놓쳤어요. 오늘 그중 하나를 풀면 연속 기록이 이어져요.
calendar-next = 다음 세 퍼즐은 자정에 나와요. { $hours }시간 { $minutes }분 남았어요.

lesson = { $chapter }, { $place }
chapter-ends = 이 장이 끝났어요. 다음: { $chapter }.
journey-play = 시작: { $lesson }
journey-open = 모두 열려 있어서 건너뛰었다가 돌아와도 돼요.
course-title = 돌 놓기 배우기
course-chapter = { $chapter ->
        [turns] 꺾이는 사슬
        [longest] 최장 사슬이 중요
        [wrap] 끝을 넘어서
        [in-step] 박자 맞추기
        [gaps] 잇는 길은 둘
       *[blocking] 상대 끊기
    }
practice-first = 첫 대국
practice-closed = 짧은 대국
practice-aim-title = 가장 긴 사슬이 이겨요
practice-aim = 내가 흑이고 먼저 둬요. 보드가 찰 때까지 번갈아 돌을 놓은 다음, 줄을 돌려 가장 긴 사슬을 이으세요. 보드의 끝은 반대쪽과 이어지고, X 표시 타일에는 돌을 놓을 수 없어요.
practice-closes-title = 돌을 놓으면 주변이 닫혀요
practice-closes = 새 돌 주변의 타일 { $tiles }개는 { $turns }턴 동안 닫혀서, 상대가 먼저 그곳에 둘 수 있어요. 빈 타일이 { $free }개 이하면 아무것도 닫히지 않아요.
practice-gaps-title = 그러니 잇는 길을 둘 남기세요
practice-gaps = 돌을 꼭짓점끼리 닿게 놓으세요. 그러면 두 타일 중 어느 쪽으로도 이어지고, 상대는 한 번에 하나만 차지할 수 있어요.

win-moves = { moves } 만에 완성
win-time = { $time } 만에 완성
win-clues = 모든 단서가 맞아요
win-par = 최소 { NUMBER($par) }수
win-best = { design }에서 내 최고 기록
win-your-best = 내 최고 기록: { $best }
win-average = 최근 평균: { $time }
win-rank = { $leaderboard }: { NUMBER($rank) }위
win-hinted = 힌트 사용
win-third-star-par = 힌트 없이 최소 수로 풀어야 별 3개예요.
win-third-star-locks = 힌트와 잘못된 잠금이 없어야 별 3개예요.
win-picture = 무늬를 그림으로 저장
backup-saved-as = 저장했어요: { $path }
backup-in-downloads = 다운로드 폴더에 저장했어요: { $name }
backup-not-written = 파일을 만들지 못했어요({ $why }).
refused-problem = { $number }번 묘수풀이는 없어요. 코스에는 { $last }개가 있어요.
