package app.samurai.core

fun shortGame(folder: String, otherFolder: String) {
    val saved = Session.open(folder).use { session ->
        session.newGame(Level.EASY, MistakeMode.UNLIMITED) // In an app, off the UI thread.
        val (first, second) = session.frame().cells.filter { it.digit == 0 }.map { it.index }

        session.placeDigit(first, 5)
        session.toggleNote(second, 3)
        session.toggleNote(second, 7)
        session.undo() // Takes back the 7.
        session.erase(first)
        session.serialize()
    }

    Session.open(otherFolder).use { session ->
        session.restore(saved)
        val played = session.frame().cells.filter { !it.given }
        check(played.all { it.digit == 0 })
        check(played[1].notes == 0b100) // Digit 1 is bit 0.
    }
}
