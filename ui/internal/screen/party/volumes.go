package party

import (
	"maps"

	"altair/game/world"
	"altair/ui/internal/save"
)

// maxSeenPeers bounds the machines that a long session remembers having met.
const maxSeenPeers = 1024

// peerVolumes decides how loudly each other machine is played. The player's own choice comes first.
// Without one, whoever was first met in a public lobby is muted until they are a friend.
type peerVolumes struct {
	player            *save.Player
	firstSeenInPublic map[world.Key]bool    // has every machine that was met
	gains             map[world.Key]float64 // never changed in place, since the chat keeps it
}

func newPeerVolumes(player *save.Player) peerVolumes {
	return peerVolumes{player: player, firstSeenInPublic: map[world.Key]bool{}}
}

// primarySeats is the first seat of each.
func primarySeats(w *world.World) world.SeatSet {
	return w.HumanSeats() & w.SeatsWhere(func(s *world.Seat) bool { return s.Key == s.Machine })
}

// recordNewPeers notes newcomers, so that a later change of visibility neither mutes nor unmutes them.
func (v *peerVolumes) recordNewPeers(w *world.World) {
	if len(v.firstSeenInPublic) >= maxSeenPeers {
		maps.DeleteFunc(v.firstSeenInPublic, func(machine world.Key, _ bool) bool { return w.SeatsOf(machine) == 0 })
	}
	for id := range primarySeats(w).All() {
		if _, seen := v.firstSeenInPublic[w.Seats[id].Machine]; !seen {
			v.firstSeenInPublic[w.Seats[id].Machine] = w.Settings.Visibility == world.Public
		}
	}
}

// volumeOf also reports whether the machine is muted only for being a stranger.
func (v *peerVolumes) volumeOf(machine world.Key) (volume save.Volume, stranger bool) {
	volume, chosen := v.player.VoiceVolume(machine)
	if !chosen && v.firstSeenInPublic[machine] && !v.player.IsFriend(machine) {
		volume.Muted, stranger = true, true
	}
	return volume, stranger
}

func (v *peerVolumes) gainOf(machine world.Key, overall float64) float64 {
	if volume, _ := v.volumeOf(machine); !volume.Muted {
		return overall * float64(volume.Percent) / save.DefaultVolume
	}
	return 0
}

// gainsForSeats is what to multiply the speech of these seats by. It makes a new map only on a change.
func (v *peerVolumes) gainsForSeats(w *world.World, seats world.SeatSet, overall float64) map[world.Key]float64 {
	same := len(v.gains) == int(seats.Count())
	for id := range seats.All() {
		gain, listed := v.gains[w.Seats[id].Machine]
		same = same && listed && gain == v.gainOf(w.Seats[id].Machine, overall)
	}
	if !same {
		v.gains = map[world.Key]float64{}
		for id := range seats.All() {
			v.gains[w.Seats[id].Machine] = v.gainOf(w.Seats[id].Machine, overall)
		}
	}
	return v.gains
}
