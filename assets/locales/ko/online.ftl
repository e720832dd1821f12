### Korean. The English file has the comments.

match-other-server = 이 대국의 서버에 연결할 수 없어요.
match-not-yours = 다른 플레이어의 대국이거나 서버에 더 이상 없는 대국이에요.
match-reconnecting = 연결이 끊겼어요. 다시 시도 중…
match-move-waits = 연결이 끊겼어요. 내 수가 전송 대기 중이에요.
match-resignation-waits = 연결이 끊겼어요. 기권이 전송 대기 중이에요.
match-inviting = 상대를 기다리고 있어요. 코드: { $code }
match-unopened = { $mine ->
        [yes] 내 차례예요.{ " " }
       *[no] { "" }
    }{ $name } 님이 대국을 열면 시계가 시작돼요.
match-outage = { $mine ->
        [yes] 내 차례예요.{ " " }
       *[no] { "" }
    }서버가 멈춘 시간은 빠지지 않아요. 곧 시계가 다시 가요.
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
match-no-show = { $theirs ->
        [yes] { $name } 님이 오지 않아 이 대국은 무효예요.
       *[no] 제때 열지 않아 이 대국은 무효예요.
    }
match-expired = 대국이 만료됐어요.
match-move-limit = 수 제한에 도달해 비겼어요.
match-rematch-offered = { $result } 재대국을 신청했어요.
match-rematch-wanted = { $result } 상대가 재대국을 원해요.
button-withdraw = 철회
rated-copy = 아직 진행 중인 레이팅전이에요. 끝날 때까지 컴퓨터는 돕지 않아요.
refused-no-server = 이 게임에는 서버가 설정되어 있지 않아요. 링크를 브라우저에서 여세요.
share-invitation = { title }에서 한 판 해요. 코드: { $code }
move-taken-back = 내 수가 취소됐어요. { $why }
move-overtaken = { $over ->
        [yes] 마지막 수가 서버에 닿기 전에 대국이 끝났어요.
       *[no] 다른 기기에서 이미 두어서, 기다리던 수는 취소됐어요.
    }
match-is-ready = 대국이 준비됐어요. ‘메뉴’의 ‘돌 놓기’, ‘온라인’에 있어요.
match-calls = { $name } 님이 실시간 대국에서 기다리고 있어요.
match-low-time = { $live ->
        [yes] { $name } 님과의 대국 시간이 30초도 안 남았어요.
       *[no] { $name } 님과의 대국 시간이 12시간도 안 남았어요.
    }
invitation-kept = 지금은 서버에 연결할 수 없어요. 초대를 보관해 두고 계속 시도할게요.
seek-paired = { $live ->
        [yes] 상대를 찾았어요. 하던 게임은 저장돼 있어요.
       *[no] 느긋한 대국의 상대를 찾았어요. 둘 다 열면 시작돼요.
    }
seek-again = { $name } 님이 오지 않았어요. 다른 상대를 찾는 중…
seek-ended = 실시간 대국 상대 찾기가 끝났어요.
seek-gave-up = 실시간 대국 상대가 오지 않았어요. ‘느긋하게’는 며칠 동안 기다려요.
push-not-allowed = 브라우저가 알림을 허용하지 않았거나 설정하지 못했어요.
push-lapsed = 알림이 꺼졌어요. ‘온라인’에서 다시 켤 수 있어요.
transfer-spent = 코드가 사용됐거나 만료됐어요.
player-afresh = 새로 시작
player-afresh-detail = 서버에 없는 플레이어예요. 기기에 남겨 두고, 서버가 다시 알아보면 돌아와요.
player-other = { $name } 이름으로 플레이
online-new = 새 대국
online-new-detail = 규칙: { $rules } (‘돌 놓기’에서 설정)
online-custom-rules = 사용자 규칙
online-join = 코드로 참가
online-matches = 내 대국
online-none = 아직 없어요.
online-fetching = 대국을 불러오는 중…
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
online-match-time = { $stage } · { $time } 남음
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
seek-title = 상대 찾기(레이팅전)
online-crowd = 대국 중: { $playing }
    상대를 찾는 사람: 실시간 { $live }, 느긋하게 { $slow }
seek-name = { $live ->
        [yes] 실시간
       *[no] 느긋하게
    }
seek-detail = { $live ->
        [yes] 각자 5분
       *[no] 한 수에 3일
    }
seek-waiting = 찾는 중…
seek-held = 대기 중
seek-held-for = 두지 않은 대국이 여럿이라 { $time } 뒤에 찾기 시작해요.
seek-held-for-games = 기다리고 있는 느긋한 대국에서 수를 두면 찾기 시작해요.
online-minutes = { $minutes }분
seek-cancel = 탭해서 중지
seek-unreachable = 연결 없음
seek-meanwhile = 그동안 컴퓨터와 대결
rating = { $value }{ $provisional ->
        [yes] { " " }(임시)
       *[no] { "" }
    }
ladder-title = 레이팅 순위
ladder-own = 내 레이팅
ladder-near-you = 내 순위
ladder-empty = 레이팅 순위에 아직 아무도 없어요.
ladder-games-needed = 레이팅 순위에 오르려면 { $moves }수 이상의 대국이 { $games }판 더 필요해요.
ladder-days-needed = 대국한 날이 { $days }일 더 필요해요.
ladder-opponents-needed = 새로운 상대가 { $opponents }명 더 필요해요.
ladder-about = ‘상대 찾기’로 만난 대국은 레이팅전이에요. 모두 1500에서 시작해요.
online-inviting = 상대를 기다리는 중
online-unopened = 열어 주세요
online-your-turn = 내 차례
online-their-turn = 상대 차례
online-won = 승리
online-lost = 패배
online-drawn = 무승부
online-abandoned = 진행 안 됨
keypad-title = 대국 코드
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
