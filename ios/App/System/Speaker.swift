// Plays the core's sounds.

import AVFAudio
import SamuraiCore

/// An actor, because starting a player blocks for longer than a frame.
actor Speaker {
    private var players: [Sound: AVAudioPlayer] = [:]

    func play(_ sound: Sound) throws {
        if players.isEmpty {
            // Ambient sound obeys the silent switch, and leaves the player's music on.
            try AVAudioSession.sharedInstance().setCategory(.ambient)
            for file in try sounds() { players[file.sound] = try AVAudioPlayer(data: file.wav) }
        }
        players[sound]?.currentTime = 0
        players[sound]?.play()
    }
}
