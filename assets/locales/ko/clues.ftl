### Korean. The English file has the comments.

header-clues = 단서 맞추기
button-lock = 잠금
button-tie = 묶기
button-what-if = 가정
button-return = 복귀
button-keep = 유지
hint-stays = { $count ->
        [0] 빛나는
       *[other] { $given }이 맞으니, 빛나는
    } { hint-clue }에서 { $lines }이 정해져요. { $one ->
        [yes] 그대로
       *[no] 모두 그대로
    } 두세요.
hint-also-stay = { $said } { $lines }은 그대로 두세요.
hint-rest-stay = { $said } 번호 붙은 다른 줄은 그대로 두세요.
clues-recipe = { $grade }, { $size }
status-clues = 모든 단서가 체크될 때까지 행과 열을 돌리세요. 단서를 탭하면 조건이 보여요.
status-locking = 손잡이를 탭해 줄을 잠그거나 푸세요. 길게 눌러도 돼요.
status-tying = 지금 방향으로 짝이 되는 두 줄의 손잡이를 탭하세요. 함께 돌아가게 돼요.
status-tying-to = { $line }과 짝이 되는 줄의 손잡이를 탭하세요. { $tied ->
        [yes] 같은 손잡이를 탭하면 풀려요.
       *[no] 같은 손잡이를 탭하면 취소돼요.
    }
status-marked = 한 줄을 가정하고 따라가 보세요. ‘복귀’는 모두 되돌리고, ‘유지’는 이대로 계속해요.
clue-pin = 핀: 이 타일은 이미 맞아서 그 행과 열은 돌릴 수 없어요.
clue-twins = 쌍둥이: 두 타일의 방향이 같아야 해요. { $agree ->
        [both] 지금 같아요.
        [rows] 행은 맞지만 열이 달라요.
        [columns] 열은 맞지만 행이 달라요.
       *[neither] 행도 열도 달라요.
    }
clue-corner = 여기서 만나는 네 변 중 { $wanted }개가 { $shade }이어야 해요. { $holds ->
        [yes] 지금 맞아요.
       *[no] 지금은 { $now }개예요.
    }
clue-loop = 이 타일의 { $shade } 고리는 타일 { $wanted }개를 지나야 해요. { $holds ->
        [yes] 지금 맞아요.
       *[no] 지금은 { $now }개예요.
    }
lines-numbered = 번호 붙은 줄
list-more = { $first }, { $next }
list-last = { $first }과 { $last }
hint-clue = { $kind ->
        [corner] 꼭짓점
        [loop] 고리
       *[twins] 쌍둥이
    }
hint-point = 빛나는 { hint-clue }에서 줄 하나가 정해져요. 이유를 보려면 ‘힌트’를 다시 누르세요.
hint-point-what-if = 단서 하나로 정해지는 줄이 없어요. 빛나는 { hint-clue }에 어긋나는 가정을 찾으세요.
hint-wrong-lock = 잠근 { $line }이 틀렸어요. { $explained ->
        [yes] 이대로는 맞는 무늬가 없어요. ‘힌트’를 또 누르면 돌려 줘요.
       *[no] 그 줄에 걸친 단서를 확인하세요.
    }
hint-wrong-tie = { $line }과 { $other }을 묶었지만 이 방향으로는 안 맞아요. { $explained ->
        [yes] 다음 힌트는 앞의 줄만 돌려요.
       *[no] 단서를 다시 확인하세요.
    }
hint-twins = 쌍둥이는 { $row ->
        [yes] 왼쪽
       *[no] 위쪽
    } 변이 같아요. 확정된 { $given }에서 { $shade }이니 { $line }을 돌려야 해요.
hint-full-corner = 이 꼭짓점의 네 변은 모두 { $rest }이어야 하니 { $line }을 돌려야 해요.
hint-corner = 여기는 { $shade } { $wanted }개가 필요해요. { $given }이 맞으니 { $count ->
        [3] 마지막
       *[other] 나머지
    } 변은 { $rest }. { $line }을 돌리세요.
hint-loop = { $count ->
        [0] 이
       *[other] { $given }이 맞으니, 이
    } { $shade } 고리가 타일 { $wanted }개를 지나려면 { $line }을 돌려야 해요.
hint-what-if = { $line }을 { $turns ->
        [yes] 안 돌리면
       *[no] 돌리면
    } 동그라미 친 단서로 { $lines }이 정해져 빛나는 { hint-clue }에 어긋나요. { $turns ->
        [yes] 돌리세요
       *[no] 그대로 두세요
    }.
rule-twins = 노란색 대신 단서
rule-twins-text = 단서에 맞는 무늬는 하나뿐이고, 찍지 않아도 풀 수 있어요. 핀이 꽂힌 타일과 그 행과 열은 이미 맞아요. 글자가 같은 두 타일은 쌍둥이라서 방향이 같아야 해요.
rule-corner = 마름모는 변의 개수
rule-corner-text = 꼭짓점마다 네 변이 만나요. 마름모는 그중 자기와 같은 색이 몇 개인지 알려 줘요. 네 변은 각각 다른 행이나 열에 속해요.
rule-loop = 동그라미는 고리의 길이
rule-loop-text = 동그라미의 색을 따라 제자리로 올 때까지 변에서 변으로 가 보세요. 동그라미는 그 고리가 지나는 타일 수를 알려 줘요.
rule-what-if = 잠금, 묶기, 가정
rule-what-if-text = 확실한 줄은 손잡이를 길게 눌러 잠그세요. 짝이 되는 두 줄을 묶으면 함께 돌아가요. 단서로 정해지는 줄이 없으면 ‘가정’을 누르고, 한 줄을 가정해 따라가 보세요. 단서에 어긋나면 ‘복귀’를 누르고 그 줄을 반대로 두세요.
share-clues = { title } 단서: { $recipe }
share-daily-clues = { title } 단서, { $date }: { $recipe }
share-clues-result = { $time } 만에 완성, { $how ->
        [hinted] 힌트 사용
        [clean] 힌트 없이
       *[seen] 링크로 열었거나 다시 시작함
    }
menu-resume-clues = 단서 이어 하기
games-clues = 단서: { $recipe }
games-daily-clues = 단서, { $date }
games-solved-in = { $time } 만에 완성
designs-for-clues = 단서 퍼즐은 변의 색이 한눈에 보이는 디자인으로 해요.
spoken-pin = 핀으로 고정됨
spoken-twin = { $square }의 쌍둥이
spoken-corner = 왼쪽 위 꼭짓점에 { $shade } { $wanted }개 필요
spoken-loop = 길이 { $wanted }의 { $shade } 고리
spoken-clue = { $clue }: { $holds ->
        [yes] 맞음
       *[no] 어긋남
    }
spoken-length = 지금 { $now }
spoken-half = { $rows ->
        [yes] 행만 맞음
       *[no] 열만 맞음
    }
spoken-holding = 맞는 단서: { $all }개 중 { $holding }개
spoken-tie = { $line } 묶기
spoken-tied = { $lines }과 묶임
spoken-supposed = 이번 가정에서 바뀜
spoken-supposed-lines = 이번 가정에서 바뀐 줄: { $lines }.
spoken-in-hint = 힌트 대상
spoken-hint = 힌트 대상: { $what }.
