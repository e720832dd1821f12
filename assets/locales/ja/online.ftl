### Japanese. The English file has the comments.

match-other-server = この対局のサーバーに接続できません。
match-not-yours = この対局は別のプレイヤーのものか、もうサーバーにありません。
match-reconnecting = 接続がありません。再接続しています…
match-move-waits = 接続がありません。あなたの手は送信待ちです。
match-resignation-waits = 接続がありません。投了は送信待ちです。
match-inviting = 相手を待っています。コードは{ $code }です。
match-unopened = { $mine ->
        [yes] あなたの番です。
       *[no] { "" }
    }{ $name }さんが対局を開くと時計が動きます。
match-outage = { $mine ->
        [yes] あなたの番です。
       *[no] { "" }
    }サーバーが止まっていた時間は引かれません。まもなく時計が動きます。
match-may-claim = { $name }さんは不在です。「対局」から勝ちを申請できます。
match-arranging = { $name }さんはまだ仕上げ中です。
match-their-turn = { $name }さんの番です。
match-they-resigned = { $name }さんが投了しました。あなたの勝ちです。
match-you-resigned = 投了しました。
match-you-claimed = { $name }さんは戻りませんでした。あなたの勝ちです。
match-they-claimed = 不在の間に、{ $name }さんが勝ちを申請しました。
match-out-of-time = { $won ->
        [yes] { $name }さんの時間切れで、あなたの勝ちです。
       *[no] 時間切れで負けました。
    }
match-rating-change = { $result }レートは{ $before }から{ $after }になりました。
match-hours-left = { $days ->
        [0] { $hours }時間
       *[other] { $days }日{ $hours }時間
    }
match-whose-clock = { $own ->
        [yes] あなた
       *[no] 相手
    }
match-cancelled = 対局は中止されました。
match-no-show = { $theirs ->
        [yes] { $name }さんが来なかったため、この対局は無効です。
       *[no] 時間内に開かなかったため、この対局は無効です。
    }
match-expired = 対局は期限切れになりました。
match-move-limit = 手数の上限に達したため、引き分けです。
match-rematch-offered = { $result }再戦を申し込みました。
match-rematch-wanted = { $result }相手が再戦を希望しています。
button-withdraw = 取り消す
rated-copy = 対局中のレート戦です。終わるまでCPUは手を貸しません。
refused-no-server = このゲームにはサーバーが設定されていません。リンクはブラウザで開いてください。
share-invitation = { title }で対局しませんか？コードは{ $code }です。
move-taken-back = あなたの手は取り消されました。{ $why }
move-overtaken = { $over ->
        [yes] 最後の手がサーバーに届く前に対局が終わりました。
       *[no] 別の端末で打ったため、送信待ちの手は取り消されました。
    }
match-is-ready = 対局の準備ができました。「メニュー」の「石ならべ」、「オンライン」から開けます。
match-calls = { $name }さんがライブ対局で待っています。
match-low-time = { $live ->
        [yes] { $name }さんとの対局は残り30秒を切りました。
       *[no] { $name }さんとの対局は残り12時間を切りました。
    }
invitation-kept = 今はサーバーに接続できません。招待は保存してあり、接続を試し続けます。
seek-paired = { $live ->
        [yes] 相手が見つかりました。前のゲームは保存されています。
       *[no] じっくり対局の相手が見つかりました。両者が開くと始まります。
    }
seek-again = { $name }さんは来ませんでした。別の相手を探しています…
seek-ended = ライブ対局の相手探しを終了しました。
seek-gave-up = ライブ対局の相手は見つかりませんでした。じっくり対局なら数日間待てます。
push-not-allowed = ブラウザが通知を許可しなかったか、通知を設定できませんでした。
push-lapsed = 通知が止まりました。「オンライン」でもう一度オンにできます。
transfer-spent = コードは使用済みか、期限切れです。
player-afresh = 新しく始める
player-afresh-detail = このプレイヤーはサーバーに登録されていません。端末に残り、再び使えるようになると元に戻ります。
player-other = { $name } でプレイ
online-new = 新しい対局
online-new-detail = ルール：{ $rules }（「石ならべ」で設定）
online-custom-rules = カスタムルール
online-join = コードで参加
online-matches = あなたの対局
online-none = まだありません。
online-fetching = 対局を取得中…
online-delete = プレイヤーを削除
online-friend = 友だちと対局
online-clock = 新しい対局の持ち時間
online-pace = { $pace ->
        [live] ライブ
        [slow] じっくり
       *[none] 無制限
    }
online-timed = { $pace }{ $rated ->
        [yes] 、レート戦
       *[no] { "" }
    }
online-match-progress = { $stage } · { moves }
online-match-time = { $stage } · 残り{ $time }
online-match-detail = { $code } · { $kind }
online-invitation = あなたの招待
online-rematch = 再戦の申し込みあり
online-stale = { $why }{ $any ->
        [yes] 前回取得した一覧を表示しています。
       *[no] { "" }
    }
online-invitation-kept = 招待{ $code }はサーバーへの接続待ちです。
online-no-player = あなた
online-notify = 自分の番を通知
online-notify-detail = このブラウザの通知でお知らせします
online-transfer-how = 別の端末やブラウザでも同じプレイヤーで遊ぶには、ここでコードを表示し、そちらで入力します。
online-transfer = コードを表示
online-take-over = コードを入力
seek-title = 相手を探す（レート戦）
online-crowd = 対局中：{ $playing }
    相手を探している人：ライブ{ $live }、じっくり{ $slow }
seek-name = { $live ->
        [yes] ライブ
       *[no] じっくり
    }
seek-detail = { $live ->
        [yes] 持ち時間5分
       *[no] 1手3日
    }
seek-waiting = 探しています…
seek-held = 待機中
seek-held-for = 打たなかった対局が続いたため、相手探しは{ $time }後に始まります。
seek-held-for-games = 待たせているじっくり対局で打つと、相手探しが始まります。
online-minutes = { $minutes }分
seek-cancel = タップで中止
seek-unreachable = 接続なし
seek-meanwhile = 待つ間にCPUと対戦
rating = { $value }{ $provisional ->
        [yes] （暫定）
       *[no] { "" }
    }
ladder-title = レート順位
ladder-own = あなたのレート
ladder-near-you = あなたの順位
ladder-empty = レート順位にはまだ誰もいません。
ladder-games-needed = レート順位に載るには、{ $moves }手以上の対局があと{ $games }局必要です。
ladder-days-needed = 対局する日があと{ $days }日必要です。
ladder-opponents-needed = 新しい相手があと{ $opponents }人必要です。
ladder-about = 「相手を探す」での対局はレート戦です。全員1500から始まります。
online-inviting = 参加待ち
online-unopened = 開いてください
online-your-turn = あなたの番
online-their-turn = 相手の番
online-won = 勝ち
online-lost = 負け
online-drawn = 引き分け
online-abandoned = 不成立
keypad-title = 対局コード
keypad-take-over = このプレイヤーで遊ぶ
keypad-erase = 消す
keypad-join = 参加
keypad-joining = 参加中…
invite-title = 相手を招待
invite-how = 友だちに、このコードの入力、画像の読み取り、リンクのどれかで参加してもらいます。
invite-cancel = 対局を中止
invite-send = リンクを送る
match-title = 対局
match-about = { $present ->
        [yes] 在席中
       *[no] 不在
    } · あなたは{ colour } · 対局 { $code }
match-may-leave = 途中で離れても戻れます。相手が長く不在のときは、勝ちを申請できます。
match-ratings = レート戦：あなた{ $own }、相手{ $opponent }
match-clock-terms = { $live ->
        [yes] 持ち時間は5分で、1手ごとに5秒増えます。仕上げは5分です。
       *[no] 持ち時間は1手につき3日、仕上げも3日です。
    }不在の間も時計は進み、時間切れは負けになります。
match-resign = 投了
match-claim = 勝ちを申請
