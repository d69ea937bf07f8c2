## Levels

level_easy = 初級
level_normal = 中級
level_hard = 上級
level_crazy = 超上級
level_einstein = アインシュタイン
about_easy = 半分が埋まっています。シングルだけで解けます。
about_normal = 二国同盟やポインティングを使い、前の盤に戻る場面もあります。
about_hard = 三国同盟やWingを2回以上使い、1つの盤がほかの盤の鍵になります。
about_crazy = 初期数字は80個未満。序盤から難しい解法が続き、盤どうしが互いの鍵になります。
about_einstein = 最も手間がかかります。長いチェーンと、2つの盤にまたがる形が2回必要です。
