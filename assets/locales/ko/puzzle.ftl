### Korean. The English file has the comments.

header-unranked = 순위 제외
header-daily = 일일
header-solved = { design } · 완성
header-best = { design } · 내 최고 기록
header-moves = 둔 수
header-par = 최소
header-moves-for-par = 둔 수, 최소 { $par }
header-rank-value = { NUMBER($rank) }위
phase-match = 1 · 맞추기
phase-align = 2 · 정렬
button-full-board = 정식 { $size }
status-align = 이제 줄 전체가 돌아가요. 손잡이를 탭해 노란색을 없애세요.
status-solved = { $moves ->
        [0] 최소 수로 완성!
       *[other] 최소보다 { moves } 더 써서 완성!
    } 최소 수에 0초면 10,000점이에요. 보드를 길게 누르면 다음 디자인.
hint-gesture = { $clockwise ->
        [yes] 탭
       *[no] 두 번 탭
    }
hint-match = 표시된 타일을 { hint-gesture }해서 같은 { hint-line }의 타일과 맞추세요.
hint-align = 표시된 타일을 { hint-gesture }하세요. 그 { hint-line }이 숨은 무늬와 달라요.
match-another-waits = 연결이 끊겼어요. 대국에서 둔 수가 전송 대기 중이에요.
lesson-tap = 표시된 타일을 탭해서 돌려 보세요.
lesson-double-tap = 두 번 탭하면 반대로 돌아가요.
lesson-red = 빨간색은 변이 안 맞는다는 뜻이에요. 검은색끼리, 흰색끼리 만나야 해요.
lesson-wrap = 보드의 오른쪽 끝은 왼쪽 끝과 이어져 있어요. 탭하세요.
lesson-line = 변이 모두 맞았어요! 이제 타일을 돌리면 레일 사이의 줄 전체가 돌아가요. 탭하세요.
lesson-yellow = 노란색 타일은 숨은 무늬와 달라요. 빛나는 손잡이를 탭해 그 줄을 돌리세요.
lesson-puzzle-end = 퍼즐은 이게 전부예요. 변을 모두 맞춘 뒤 노란색을 없애세요.
share-deal = { title }: { design }, { $size }
share-daily = { title }, { $date }: { design }
share-score = { points }: { moves }(최소 { $par }수), 시간 { $time }
share-hinted = { $result }, 힌트 사용
share-unranked = { $result }, 순위 제외
menu-resume-puzzle = 퍼즐 이어 하기
menu-daily = 일일 문제
menu-puzzle-detail = 원하는 크기
games-puzzle = 퍼즐, { $size }
games-daily = 일일 문제, { $date }
games-matching = 맞추는 중, { moves }
puzzle-title = 퍼즐
puzzle-ranked-size = 순위표에는 { $size } 크기만 올라가요. 다른 크기는 내 최고 기록만 남아요.
puzzle-restart-detail = 같은 문제를 다시 풀어요. 순위에서는 제외돼요
puzzle-share-detail = 이 문제를 링크로 보내요
puzzle-open-detail = 문제, 게임 또는 규칙
designs-warning = 고르면 새 문제가 나와요. ‘무르기’로 되돌릴 수 있어요.
statistics-bests = 내 최고 기록
statistics-empty = 퍼즐을 풀면 디자인과 크기별 최고 점수와 시간이 여기에 나와요.
statistics-tally = { $size } · { NUMBER($solved) }개 완성
statistics-unranked = 순위 제외
learn-puzzle = 퍼즐 배우기
learn-puzzle-detail = 여섯 수
rule-match = 1 · 모든 변 맞추기
rule-match-text = 타일을 돌려 검은색은 검은색끼리, 흰색은 흰색끼리 맞추세요. 들뜬 빨간색 타일에는 맞지 않는 변이 있어요. 보드는 위와 아래, 왼쪽과 오른쪽이 이어져 있어요.
rule-align = 2 · 숨은 무늬 찾기
rule-align-text = 이제 줄 전체가 돌아가요. 노란색 타일은 숨은 무늬와 다르니, 모두 없어질 때까지 그 줄을 돌리세요. ‘최소’는 두 단계에 각각 필요한 가장 적은 수를 더한 값이에요. 수와 시간이 적을수록 점수가 높아요.
ask-hint = 힌트를 볼까요?
ask-hint-why = 힌트를 쓰면 이 게임은 순위표와 내 최고 기록에 반영되지 않아요.
ask-hint-no = 나중에
ask-hint-yes = 힌트 보기
