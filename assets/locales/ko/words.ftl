### Korean. The English file has the comments.

title = Tile Rotation
thousands-separator = ,
least-grouped-digits = 4
number = { NUMBER($value) }
power-of-ten = { $units }.{ $tenths } × 10{ $power }
size = { $columns } × { $rows }
time = { $minutes }:{ $seconds }
long-time = { $hours }:{ $minutes }:{ $seconds }
date = { $year }년 { $month }월 { $day }일
moves = { NUMBER($moves) }수
points = { NUMBER($points) }점
colour = { $colour ->
        [black] 흑
       *[white] 백
    }
grade = { $grade ->
        [easy] 쉬움
        [medium] 보통
       *[hard] 어려움
    }
design = { $design ->
        [side-arrow] 화살표 옆면
        [end-arrow] 화살표 끝
        [gradient] 그러데이션
        [diagonal] 대각선
        [arcs] 곡선
        [gender] 성별
        [wavy] 물결
       *[basic] 기본
    }
fade-dark = { $alternative ->
        [yes] 파란색
       *[no] 초록색
    }
fade-light = { $alternative ->
        [yes] 주황색
       *[no] 빨간색
    }
fades-meet = { fade-dark }은 { fade-dark }끼리, { fade-light }은 { fade-light }끼리
what-must-meet = 타일을 돌려 { $design ->
        [side-arrow] 화살표의 왼쪽은 왼쪽끼리, 오른쪽은 오른쪽끼리
        [end-arrow] 화살표의 꼬리는 꼬리끼리, 머리는 머리끼리
        [gradient] 시계 방향으로 볼 때 같은 색으로 시작하는 변끼리
        [diagonal] { fades-meet }
        [arcs] { fades-meet }
        [gender] 분홍색은 분홍색끼리, 파란색은 파란색끼리
        [wavy] 분홍색은 분홍색끼리, 파란색은 파란색끼리
       *[basic] 검은색은 검은색끼리, 흰색은 흰색끼리
    } 맞추세요.
outcome-winner = { $mine ->
        [yes] 승리
       *[no] { colour } 승리
    }
outcome-side = { $who ->
        [me] { colour }으로 이겼어요
       *[other] { colour }이 이겼어요
    }
outcome-longer = { outcome-side }. 최장 사슬은 { $who ->
        [them] 상대가 { $won }개, 내가 { $lost }개
       *[other] { $won }개 대 { $lost }개
    }예요.
outcome-as-long = { outcome-side }. 최장 사슬이 둘 다 { $won }개라서 나머지 사슬로 갈렸어요.
outcome-points = { $won }점 대 { $lost }점, { outcome-side }.
outcome-draw = 둘 다 { $score }점으로 비겼어요.
rules-unsaved = 사용자 지정
rules-numbered = 내 규칙 { $number }
deleted-player = 삭제된 플레이어
