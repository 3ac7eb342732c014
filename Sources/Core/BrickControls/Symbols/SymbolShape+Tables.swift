/// What Interface Builder recorded of common symbols in public XIBs and storyboards. The diagonal arrows' height is measured
/// in a simulator's images.
extension SymbolShape {
    /// Width over height, from the files' lists of resources. The table has thousandths.
    static let aspects: [Substring: Double] = table(
        unit: 0.001,
        """
        367 exclamationmark
        625 appletvremote.gen1
        688 info pause
        719 lightbulb.fill
        734 coloncurrencysign figure.walk fork.knife
        750 drop drop.fill music.note
        758 chevron.backward chevron.forward chevron.left chevron.right
        766 list.bullet.clipboard list.bullet.clipboard.fill list.clipboard list.clipboard.fill
        773 hourglass.badge.plus
        781 bolt.fill lightbulb.slash.fill
        789 bolt
        805 applelogo ear.and.waveform hourglass
        820 apple.logo pencil.and.list.clipboard.rtl
        828 figure.cooldown flame flame.fill
        836 book.pages
        844 mic.slash.fill microphone.slash.fill
        852 chevron.up.chevron.down
        859 arrow.clockwise location.north.fill mappin.and.ellipse mic mic.fill microphone.fill square.and.arrow.up
        867 hifispeaker lock lock.fill
        875 doc.fill play.square.stack.fill thermometer.snowflake
        883 crop.rotate hand.tap
        891 ear.badge.checkmark pause.fill pencil.and.list.clipboard square.and.arrow.down
        898 doc doc.text document document.fill figure.run inset.filled.rectangle.portrait lightbulb.min
        898 lightbulb.min.fill list.bullet.rectangle.portrait rectangle.portrait.inset.filled sparkles
        898 speaker.slash.fill text.document waveform.path.ecg.text.page
        906 doc.badge.plus doc.on.clipboard doc.on.doc shoeprints.fill
        914 bell.badge moon.zzz moon.zzz.fill play.fill square.and.arrow.up.fill trash
        922 arrow.down arrow.up
        930 10.arrow.trianglehead.clockwise 10.arrow.trianglehead.counterclockwise arrow.trianglehead.clockwise
        930 arrow.trianglehead.counterclockwise gobackward.10 goforward.10
        938 brain.head.profile play snow square.stack.3d.up.fill
        945 checkmark.shield.fill medal medal.fill paperclip staroflife.fill stopwatch zzz
        953 atom paintbrush
        961 bell.fill circle.slash hand.thumbsup
        969 alarm bell.slash hands.sparkles square.stack.3d.down.right
        977 flask waveform
        984 bird bird.fill
        1016 headset waveform.and.mic
        1024 at autostartstop speaker.fill sun.max sun.max.fill waveform.path.ecg
        1032 checkmark.seal checkmark.seal.fill dot.scope hand.raised.fill link person.badge.plus scope
        1032 theatermask.and.paintbrush
        1041 airplay.audio airplayaudio arrow.down.circle arrow.up.circle.fill c.circle.fill checkmark.circle
        1041 checkmark.circle.fill chevron.down.circle chevron.forward.circle.fill chevron.right.circle.fill circle
        1041 circle.fill clock clock.fill coloncurrencysign.circle d.circle ellipsis.circle f.circle.fill
        1041 face.smiling figure.walk.circle.fill flame.circle fork.knife.circle fork.knife.circle.fill
        1041 g.circle.fill gearshape gearshape.circle.fill globe gyroscope hand.thumbsup.circle.fill info.circle
        1041 line.3.horizontal.decrease.circle magnifyingglass.circle map.circle.fill mappin.circle.fill
        1041 minus.circle.fill multiply.circle network nosign p.circle.fill person.circle person.circle.fill
        1041 person.crop.circle pill pill.fill play.circle.fill plus.circle plus.circle.fill questionmark.circle
        1041 questionmark.circle.fill record.circle.fill repeat.circle safari safari.fill shuffle.circle
        1041 slash.circle smiley stop.circle sun.min.fill target timer waveform.circle.fill xmark.circle
        1041 xmark.circle.fill
        1049 carrot carrot.fill circlebadge photo.stack rectangle.expand.vertical touchid
        1058 arrow.up.circle bitcoinsign.circle bolt.circle bookmark.circle.fill capslock checkerboard.shield
        1058 exclamationmark.circle.fill flag flag.pattern.checkered hand.thumbsup.fill hands.clap.fill lock.circle
        1058 minus.circle multiply.circle.fill paperplane.circle.fill pencil.circle pencil.circle.fill person
        1058 person.crop.circle.fill play.circle record.circle scalemass shield square.and.pencil star.circle
        1058 star.circle.fill sun.min trash.circle x.circle
        1067 arrowtriangle.down arrowtriangle.down.fill circlebadge.fill dollarsign.circle folder.circle person.fill
        1067 rectangle.stack wrench
        1076 clock.arrow.circlepath clock.arrow.trianglehead.clockwise.rotate.90.path.dotted figure.seated.side.left
        1076 figure.strengthtraining.traditional gear location location.fill lock.rotation lock.shield
        1076 paperplane.fill wrench.and.screwdriver
        1085 arrow.down.right.and.arrow.up.left tag.fill tree
        1094 arrow.triangle.2.circlepath arrow.trianglehead.2.clockwise.rotate.90 icloud.and.arrow.up
        1094 magnifyingglass
        1103 pencil.and.outline person.wave.2 star star.fill
        1113 circle.hexagongrid.fill cpu document.viewfinder.fill heart.slash.fill qrcode.viewfinder
        1123 01.square app app.fill bitcoinsign.square bolt.square.fill calendar.badge checkmark
        1123 checkmark.square.fill chevron.down.square.fill clock.badge.checkmark.fill die.face.3 heart.text.square
        1123 person.crop.circle.badge.exclamationmark.fill phone.fill plus.app plus.square qrcode scroll square
        1123 square.fill tray.and.arrow.up video.slash.fill xmark.app.fill
        1133 arrow.uturn.left arrow.uturn.right message.fill pencil person.crop.circle.badge.exclam
        1133 person.crop.circle.fill.badge.plus plus xmark
        1143 arrow.down.left arrow.down.right arrow.up.left arrow.up.right
        1143 camera.viewfinder checkmark.square chevron.right.square.fill
        1143 exclamationmark.octagon.fill hammer icloud.and.arrow.down lock.open map triangle.fill
        1153 fireworks leaf multiply printer
        1164 bubble.left bubble.left.fill bubble.right exclamationmark.bubble person.bubble plus.bubble
        1174 antenna.radiowaves.left.and.right calendar.badge.clock exclamationmark.triangle list.bullet.badge.plus
        1174 rectangle.portrait.and.arrow.right
        1185 chevron.forward.2 graduationcap.fill text.bubble
        1196 bolt.heart brain brain.fill calendar heart heart.fill memories note note.text suit.heart.fill
        1196 text.badge.checkmark text.badge.plus text.pad.header
        1208 arrowshape.turn.up.left arrowshape.turn.up.right homekit
        1231 arrowshape.turn.up.backward.fill clock.arrow.2.circlepath house house.fill music.note.house pills.fill
        1243 divide
        1255 bubble.left.and.bubble.right.fill chart.line.downtrend.xyaxis chart.line.uptrend.xyaxis delete.left
        1255 mail.and.text.magnifyingglass return
        1267 arrow.2.circlepath desktopcomputer display person.crop.circle.badge.checkmark
        1280 puzzlepiece.extension.fill rectangle.and.paperclip
        1293 book slider.horizontal.3
        1306 arrow.forward arrow.right photo.on.rectangle.angled rectangle.on.rectangle.angled repeat
        1320 backward.end.fill folder forward.end.fill list.number
        1333 bubble.left.and.bubble.right bubble.left.and.text.bubble.right eye.slash.fill folder.fill
        1347 arrow.backward book.fill shuffle tv tv.fill
        1376 arrowtriangle.right.and.line.vertical.and.arrowtriangle.left camera camera.fill camera.rotate car.fill
        1376 folder.badge.plus minus.rectangle photo play.rectangle plus.rectangle uiwindow.split.2x1
        1376 xmark.rectangle
        1391 bin.xmark crown.fill forward.frame xmark.bin xmark.bin.fill
        1422 chart.bar chart.bar.fill person.2.badge.plus.fill signature xmark.icloud
        1438 dot.radiowaves.left.and.right hare
        1455 cloud.sun hare.fill lock.icloud speaker.3 speaker.wave.2 speaker.wave.2.fill
        1471 list.bullet person.2
        1488 person.2.fill
        1506 envelope envelope.fill sensor.tag.radiowaves.forward
        1524 speaker.wave.3.fill ticket.fill
        1561 gamecontroller
        1580 eye pencil.and.ellipsis.rectangle video.fill
        1600 rectangle.3.group
        1620 ellipsis.rectangle gamecontroller.fill keyboard
        1641 eye.fill quote.closing quote.opening textformat
        1684 backward backward.fill forward forward.fill
        1730 list.bullet.indent
        1753 line.3.horizontal.decrease
        1778 car.2 dumbbell dumbbell.fill
        1829 chevron.down chevron.up
        1882 key.horizontal
        1939 person.3.fill
        1969 line.3.horizontal tortoise
        2000 line.horizontal.3 tortoise.fill
        2065 person.3
        2169 battery.0percent bolt.horizontal
        2415 phone.down.fill
        2462 eyeglasses
        3459 ellipsis
        4923 minus
        """)

    /// In points beside text of 17 pt, from the stored frames of image views. The table has hundredths.
    static let heights: [Substring: Double] = table(
        unit: 0.01,
        """
        1025 chevron.up
        1033 chevron.down
        1175 eyeglasses
        1275 bolt.horizontal
        1367 quote.closing quote.opening
        1400 arrow.down.left arrow.down.right arrow.up.left arrow.up.right
        1433 circlebadge.fill textformat
        1475 list.bullet.indent
        1525 arrow.forward
        1533 xmark
        1567 arrowtriangle.down.fill
        1600 pause plus
        1625 eye list.number
        1633 checkmark envelope.fill
        1667 chevron.forward chevron.right
        1675 chevron.left eye.fill lock.icloud slider.horizontal.3 snow
        1700 person.fill
        1725 camera.viewfinder qrcode.viewfinder
        1733 bolt.heart book.fill calendar folder.fill gamecontroller.fill heart.fill hourglass photo square
        1733 text.pad.header
        1767 chart.bar.fill chart.line.downtrend.xyaxis chart.line.uptrend.xyaxis leaf person
        1775 folder person.3 qrcode
        1800 arrow.down arrow.up camera.fill exclamationmark triangle.fill
        1825 antenna.radiowaves.left.and.right
        1833 crown.fill document.viewfinder.fill flag.pattern.checkered lock.fill person.2.fill person.3.fill
        1833 puzzlepiece.extension.fill
        1867 applelogo location location.fill person.2
        1875 lock.open map speaker.3
        1900 circle circle.fill clock clock.arrow.trianglehead.clockwise.rotate.90.path.dotted clock.fill drop.fill
        1900 face.smiling figure.seated.side.left gyroscope hand.thumbsup.fill smiley target timer
        1925 arrow.2.circlepath desktopcomputer lock.shield nosign person.crop.circle.badge.checkmark
        1925 person.crop.circle.badge.exclam safari sun.min text.bubble
        1933 bubble.right person.bubble pills.fill
        1967 calendar.badge paperplane.fill scalemass waveform waveform.path.ecg
        1975 bell.slash capslock exclamationmark.bubble hifispeaker
        2000 arrow.clockwise calendar.badge.clock document.fill flame flame.fill square.and.pencil star.fill
        2000 waveform.path.ecg.text.page
        2025 trash
        2033 figure.run trophy.fill
        2067 brain.fill link square.and.arrow.up.fill
        2075 gear person.crop.circle.badge.exclamationmark.fill rectangle.stack square.stack.3d.down.right
        2100 medal.fill moon.zzz.fill sparkles
        2125 hand.thumbsup icloud.and.arrow.down square.and.arrow.up
        2133 bolt.fill fork.knife lightbulb.fill waveform.and.mic
        2167 coloncurrencysign ear.badge.checkmark figure.walk mappin.and.ellipse shoeprints.fill
        2175 bolt checkmark.seal tray.and.arrow.up
        2200 brain.head.profile carrot carrot.fill lightbulb.slash.fill
        2233 bubble.left.and.bubble.right.fill figure.strengthtraining.traditional graduationcap.fill
        2233 pencil.and.list.clipboard square.stack.3d.up.fill
        2275 paintbrush
        2300 book.pages
        2325 hammer wrench
        2333 list.bullet.clipboard list.bullet.clipboard.fill list.clipboard list.clipboard.fill
        2433 hands.clap.fill
        """)

    /// Each line is a whole number of `unit`s, and the symbols that have it.
    private static func table(unit: Double, _ text: String) -> [Substring: Double] {
        var table: [Substring: Double] = [:]
        for line in text.utf8.split(separator: UInt8(ascii: "\n")) {
            let words = line.split(separator: UInt8(ascii: " ")).map(Substring.init)
            guard let number = words.first.flatMap({ Int($0) }) else { continue }
            for name in words.dropFirst() { table[name] = Double(number) * unit }
        }
        return table
    }
}
