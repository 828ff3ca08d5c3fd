// Package cue decides what the game sounds like: the cue for each event and menu action, how loud it
// is from where the player stands, and the music. Start with the table of sounds in event.go.
package cue

// Name names an effect in the sound bank.
type Name string

// What menus sound like.
const (
	Move   Name = "menu/move"
	Accept Name = "menu/accept"
	Back   Name = "menu/back"
	Error  Name = "menu/error"
	Pick   Name = "card/pick"
)

// Speaker is the part of a sound.Speaker that plays effects.
type Speaker interface {
	Play(cue string, pan, gain float64)
}

// Player plays cues. The zero Player is silent.
type Player struct{ Speaker Speaker }

// Play plays a sound that has no place in the world.
func (p Player) Play(name Name) { p.playPanned(name, 0, 1) }

func (p Player) playPanned(name Name, pan, gain float64) {
	if p.Speaker != nil && name != "" && gain > 0 {
		p.Speaker.Play(string(name), pan, gain)
	}
}
