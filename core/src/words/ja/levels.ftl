## Levels

level_easy = 初級
level_normal = 中級
level_hard = 上級
level_crazy = 超上級
level_einstein = アインシュタイン
about_easy = 半分が埋まっています。シングルだけで解けます。
about_normal = 二国同盟やポインティングを使い、前の盤に戻る場面もあります。
about_hard = 三国同盟やWingを使い、盤を何度も行き来します。
about_crazy = 初期数字は80個未満。最も難しい解法が何度も必要です。
about_einstein = 最も手間がかかり、2つの盤にまたがる形が必要です。
