package assets

// SceneOptions are the player's settings for how the world is drawn. They are here because the settings may not import render.
type SceneOptions struct {
	Shake, Flashes, DamageNumbers, PickupCircles bool
	OwnEffects, TeamEffects                      float64 // the opacity of weapons' effects, from 0 to 1
	Palette                                      Palette
}
