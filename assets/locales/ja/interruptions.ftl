left-out = 開けないゲームがありました
left-out-why = 同じゲームで起動が2回続けて止まったため、今回はそのゲームを開かずに起動しました。
left-out-aside = { $name }という名前で残してあります。次のバージョンでもう一度試します。
fault-details = エラー報告用の情報
other-copy = ゲームは別のウィンドウに移動しました
other-copy-why = 遊んで保存できるのは、最後に開いたウィンドウだけです。
other-copy-play-here = ここで遊ぶ
other-copy-no-restart = 再起動できませんでした：{ $why }。閉じてから、もう一度開いてください。
