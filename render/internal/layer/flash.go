package layer

import "altair/render/internal/paint"

const (
	// minFlashInterval keeps to fewer than three flashes in any second. More can bring on a seizure.
	minFlashInterval = 0.5
	flashSeconds     = 0.4
	// maxFlashLightRadius lights a fifth of the view, which leaves lighting all of it to Flash.
	maxFlashLightRadius = 240
)

// screenFlash is the latest one that was allowed.
type screenFlash struct {
	color    paint.Color
	cooldown float64 // seconds until there may be another
}

// FlashScreen lights the whole screen for a moment, unless flashes are off or there has just been one.
func (dc *Context) FlashScreen(color paint.Color, brightness float64) {
	if dc.Flashes && dc.flash.cooldown == 0 {
		dc.flash = screenFlash{color.Mix(paint.White, 0.5).Additive(brightness), minFlashInterval}
	}
}

func (dc *Context) drawScreenFlash() {
	remaining := paint.Ramp(minFlashInterval-dc.flash.cooldown, flashSeconds, 0)
	if dc.Flashes && remaining > 0 {
		dc.fillView(dc.Danger, dc.flash.color.Fade(remaining*remaining))
	}
	dc.flash.cooldown = max(dc.flash.cooldown-dc.Delta, 0)
}

// AddFlashLight is Light for what comes and goes in an instant.
func (dc *Context) AddFlashLight(at paint.Vec, radius float64, color paint.Color, brightness float64) {
	if dc.Flashes {
		dc.AddLight(at, min(radius, maxFlashLightRadius), color, brightness)
	}
}

// IfFlashesOn passes on whatever drives a flicker, or holds it at 0 while flashes are off.
func (dc *Context) IfFlashesOn(value float64) float64 {
	if dc.Flashes {
		return value
	}
	return 0
}

// FlameBrightness is the wavering brightness of a lamp or a candle, a little under 1.
func (dc *Context) FlameBrightness(seed paint.Seed) float64 {
	return 0.85 + 0.15*seed.Noise(paint.XY(dc.IfFlashesOn(dc.Time), 0), 0.15)
}
