package party

import (
	"maps"

	"altair/game/world"
	"altair/ui/internal/home"
)

// mostMet bounds the machines that a long session remembers having met.
const mostMet = 1024

// hearing decides how loudly each other machine is played. The player's own choice comes first.
// Without one, whoever was first met in a public lobby is muted until they are a friend.
type hearing struct {
	player      *home.Player
	metInPublic map[world.Key]bool    // has every machine that was met
	gains       map[world.Key]float64 // never changed in place, since the chat keeps it
}

func newHearing(player *home.Player) hearing {
	return hearing{player: player, metInPublic: map[world.Key]bool{}}
}

// machines is the first seat of each.
func machines(w *world.World) world.SeatSet {
	return w.Humans() & w.SeatsWhere(func(s *world.Seat) bool { return s.Key == s.Machine })
}

// meet notes newcomers, so that a later change of visibility neither mutes nor unmutes them.
func (h *hearing) meet(w *world.World) {
	if len(h.metInPublic) >= mostMet {
		maps.DeleteFunc(h.metInPublic, func(machine world.Key, _ bool) bool { return w.SeatsOf(machine) == 0 })
	}
	for id := range machines(w).All() {
		if _, met := h.metInPublic[w.Seats[id].Machine]; !met {
			h.metInPublic[w.Seats[id].Machine] = w.Settings.Visibility == world.Public
		}
	}
}

// volumeOf also reports whether the machine is muted only for being a stranger.
func (h *hearing) volumeOf(machine world.Key) (volume home.Volume, stranger bool) {
	volume, chosen := h.player.VolumeOf(machine)
	if !chosen && h.metInPublic[machine] && !h.player.IsFriend(machine) {
		volume.Muted, stranger = true, true
	}
	return volume, stranger
}

func (h *hearing) gainOf(machine world.Key, overall float64) float64 {
	if volume, _ := h.volumeOf(machine); !volume.Muted {
		return overall * float64(volume.Percent) / home.UsualVolume
	}
	return 0
}

// gainsOf is what to multiply the speech of these seats by. It makes a new map only on a change.
func (h *hearing) gainsOf(w *world.World, seats world.SeatSet, overall float64) map[world.Key]float64 {
	same := len(h.gains) == int(seats.Count())
	for id := range seats.All() {
		gain, listed := h.gains[w.Seats[id].Machine]
		same = same && listed && gain == h.gainOf(w.Seats[id].Machine, overall)
	}
	if !same {
		h.gains = map[world.Key]float64{}
		for id := range seats.All() {
			h.gains[w.Seats[id].Machine] = h.gainOf(w.Seats[id].Machine, overall)
		}
	}
	return h.gains
}
