// Package sound plays the game's effects and music. It knows cues and themes by name, and nothing
// of the world.
package sound

import "os/exec"

// Speaker is the game's voice. Its methods may be called from any goroutine.
type Speaker struct{}

// Probe opens the sound device in this process, and reports whether that worked.
func Probe() error { return nil }

// Open returns at once. The speaker stays silent unless probe, a child that calls Probe, succeeds.
func Open(probe *exec.Cmd) *Speaker { return &Speaker{} }

// Play starts a cue. Pan runs from -1 (left) to 1 (right), and gain from 0 to 1.
func (s *Speaker) Play(cue string, pan, gain float64) {}

// Music fades to a theme, or to silence for "". Intensity, from 0 to 1, adds layers.
func (s *Speaker) Music(theme string, intensity float64) {}

// SetVolumes takes the player's settings, each from 0 to 1.
func (s *Speaker) SetVolumes(music, effects float64) {}

// Close silences the speaker for good.
func (s *Speaker) Close() {}

// Has reports whether a cue exists.
func Has(cue string) bool { return cue != "" }
