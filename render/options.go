package render

import "altair/assets"

// Options are a player's settings for what is drawn.
type Options struct {
	Shake, Flashes, DamageNumbers, PickupCircles bool
	// How opaque the weapons' effects are, from 0 to 1.
	OwnEffects, TeamEffects float64
	Palette                 assets.Palette
}

// DefaultOptions are those of a new player.
func DefaultOptions() Options {
	return Options{Shake: true, Flashes: true, DamageNumbers: true, OwnEffects: 1, TeamEffects: 0.5}
}
