import SamuraiCore

func shortGame(folder: String, otherFolder: String) throws {
    let session = try Session.open(dataDir: folder)
    try session.newGame(level: .easy, mistakes: .unlimited)  // In an app, off the main thread.
    let empty = try session.frame().cells.filter { $0.digit == 0 }.map(\.index)

    try session.placeDigit(cell: empty[0], digit: 5)
    try session.toggleNote(cell: empty[1], digit: 3)
    try session.toggleNote(cell: empty[1], digit: 7)
    try session.undo()  // Takes back the 7.
    try session.erase(cell: empty[0])
    let saved = try session.serialize()

    let other = try Session.open(dataDir: otherFolder)
    try other.restore(text: saved)
    let played = try other.frame().cells.filter { !$0.given }
    assert(played.allSatisfy { $0.digit == 0 })
    assert(played[1].notes == 0b100)  // Digit 1 is bit 0.
}
