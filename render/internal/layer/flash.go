package layer

import "altair/render/internal/paint"

const (
	// flashGap keeps to fewer than three flashes in any second. More can bring on a seizure.
	flashGap     = 0.5
	flashSeconds = 0.4
	// widestFlare lights a fifth of the view, which leaves lighting all of it to Flash.
	widestFlare = 240
)

// flash is the latest one that was allowed.
type flash struct {
	color paint.Color
	rest  float64 // seconds until there may be another
}

// Flash lights the whole screen for a moment, unless flashes are off or there has just been one.
func (s *Stage) Flash(color paint.Color, brightness float64) {
	if s.Flashes && s.flash.rest == 0 {
		s.flash = flash{color.Mix(paint.White, 0.5).Shine(brightness), flashGap}
	}
}

func (s *Stage) layFlash() {
	left := paint.Ramp(flashGap-s.flash.rest, flashSeconds, 0)
	if s.Flashes && left > 0 {
		s.flood(s.Danger, s.flash.color.Fade(left*left))
	}
	s.flash.rest = max(s.flash.rest-s.Delta, 0)
}

// Flare is Light for what comes and goes in an instant.
func (s *Stage) Flare(at paint.Vec, radius float64, color paint.Color, brightness float64) {
	if s.Flashes {
		s.Light(at, min(radius, widestFlare), color, brightness)
	}
}

// Flicker passes on whatever drives a flicker, or holds it at 0 while flashes are off.
func (s *Stage) Flicker(drive float64) float64 {
	if s.Flashes {
		return drive
	}
	return 0
}

// Flame is the wavering brightness of a lamp or a candle, a little under 1.
func (s *Stage) Flame(seed paint.Seed) float64 {
	return 0.85 + 0.15*seed.Noise(paint.XY(s.Flicker(s.Time), 0), 0.15)
}
