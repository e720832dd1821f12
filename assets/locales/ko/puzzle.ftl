### Korean. The English file has the comments.

header-unranked = 순위 제외
header-today = 오늘의 문제
header-match = 변 맞추기
header-align = 노란색 없애기
header-moves = 둔 수
header-par = 최소
header-par-parts = { $first } + { $second }
status-align = 이제 줄 전체가 돌아가요. 판 옆의 노란 손잡이를 탭하세요.
hint-gesture = { $clockwise ->
        [yes] 탭
       *[no] 두 번 탭
    }
hint-match = { $line }은 { $all }개 중 { $most }개가 서로 맞으니 나머지를 맞추세요. 화살표 타일을 { hint-gesture }하세요.
hint-match-even = { $line }은 반반이라 어느 쪽에 맞춰도 돼요. 화살표 타일을 { hint-gesture }하세요.
hint-align = 표시된 타일을 { hint-gesture }하세요. 그 { hint-line }이 숨은 무늬와 달라요.
match-another-waits = 연결이 끊겼어요. 대국에서 둔 수가 전송 대기 중이에요.
share-deal = { title }: { design }, { $size }
share-daily = { title }, { $date }: { design }
share-score = { points }: { moves }(최소 { $par }수), 시간 { $time }
share-hinted = { $result }, 힌트 사용
share-unranked = { $result }, 순위 제외
menu-resume-puzzle = 퍼즐 이어 하기
games-puzzle = 퍼즐, { $size }
games-daily = 일일 문제, { $date }
games-matching = 맞추는 중, { moves }
designs-warning = 고르면 새 문제가 나와요. ‘무르기’로 되돌릴 수 있어요.
rule-match = 모든 변 맞추기
rule-match-text = 타일을 돌려 검은색은 검은색끼리, 흰색은 흰색끼리 맞추세요. 들뜬 빨간색 타일에는 맞지 않는 변이 있어요. 보드는 위와 아래, 왼쪽과 오른쪽이 이어져 있어요.
rule-align = 숨은 무늬 찾기
rule-align-text = 이제 줄 전체가 돌아가요. 노란색 타일은 숨은 무늬와 다르니, 모두 없어질 때까지 그 줄을 돌리세요. ‘최소’는 두 단계에 각각 필요한 가장 적은 수를 더한 값이에요. 수와 시간이 적을수록 점수가 높아요.
