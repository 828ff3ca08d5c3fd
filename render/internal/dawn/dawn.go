// Package dawn draws the end of a cleared run, as assets/looks/dawn.toml describes it. The camera tilts up to a horizon, the sun
// rises over it (sky.go), and its light sweeps down the screen (this file). Nothing in it flashes or shakes.
package dawn

import (
	"cmp"
	"image/color"

	"altair/data/fixed"
	"altair/game/world"
	"altair/render/internal/layer"
	"altair/render/internal/look"
	"altair/render/internal/paint"
)

// FullSkyShare is the share of the screen's height that the sky and the hills take.
const FullSkyShare = 0.4

// Looks is dawn.toml.
type Looks struct {
	Night          [3]look.RGB
	Victory, Clear Morning
	Default        Skyline
	Look           map[string]*Skyline
}

// Morning is the colours of one ending.
type Morning struct {
	Sky        [3]look.RGB
	Sun, Hills look.RGB
	Light      [3]float32
	Wash, Rays float64
	SunHeight  float64 `toml:"sun_height"`
	Birds      int
}

// Skyline is the shape of a map's horizon.
type Skyline struct {
	Hills, Jagged float64
	Spires, Width float64
	Crowding      float64
}

func rgb(c look.RGB) paint.Color { return paint.FromRGBA(color.RGBA(c)) }

// secondsSinceSunrise is negative during the wait.
func secondsSinceSunrise(w *world.World) float64 {
	return float64(w.Run.Dawn.Age-w.DawnTiming().Wait) / float64(fixed.Second)
}

// SkyShare is how much of the screen's height the sky takes now. It starts to come down just before sunrise.
func SkyShare(w *world.World) float64 {
	shown := paint.Ramp(secondsSinceSunrise(w), -0.4, 1.2)
	return FullSkyShare * shown * shown * (3 - 2*shown)
}

// Draw must come after every other light, and after whatever the sky hides.
func (l *Looks) Draw(dc *layer.Context) {
	w := dc.World
	if !w.Run.Dawn.HasBegun() || SkyShare(w) == 0 {
		return
	}
	morning := &l.Clear
	if w.Run.Dawn.Outcome == world.Victory {
		morning = &l.Victory
	}
	s := newSky(dc, l, morning, cmp.Or(l.Look[w.Stage().Look], &l.Default))
	morning.drawDaylight(dc)
	s.draw()
	morning.drawSunbeams(dc, s.sunPos(), s.day)
	morning.drawMotes(dc, s.bottom)
}

func (m *Morning) drawDaylight(dc *layer.Context) {
	const depth, columns = 130, 64
	edge, sun := dc.DaylightEdge(), rgb(m.Sun).Mix(rgb(m.Sky[2]), 0.6)
	begun := paint.Ramp(secondsSinceSunrise(dc.World), 0, 0.4)
	dc.AddDaylight(edge+30, depth, paint.Color{R: m.Light[0], G: m.Light[1], B: m.Light[2], A: 1}.Fade(begun))
	// The wash covers a little as well as adding, so that a pale ground does not turn white.
	wash := sun.Fade(m.Wash * begun)
	wash.A *= 0.5
	dc.FillNorthOf(dc.Floor, edge+30, depth, wash)

	width, left := 2*dc.Camera.HalfSize.X/columns, dc.Camera.Center.X-dc.Camera.HalfSize.X
	for i := range columns {
		x := left + (float64(i)+0.5)*width
		lip := paint.XY(x, edge+36*paint.Seed(1).Noise(paint.XY(x, 60*dc.Time), 90)-18)
		bright := paint.NewLineEnd(lip, width, sun.Additive(0.45*m.Rays*begun))
		dc.Danger.TaperedLine(bright, paint.FadedLineEnd(lip.Up(depth), width))
		dc.Danger.TaperedLine(bright, paint.FadedLineEnd(lip.Up(-14), width))
	}
}

// drawSunbeams fans shafts of light out from the sun, as far as the daylight has come.
func (m *Morning) drawSunbeams(dc *layer.Context, sun paint.Vec, day float64) {
	const beams = 9
	length := min(max(dc.DaylightEdge()-sun.Y, 0), 2*dc.Camera.HalfSize.Y) * 1.5
	for i := range beams {
		seed := paint.Seed(i)
		heading := paint.FullTurn * (0.04 + 0.42*(float64(i)+0.5)/beams + 0.008*paint.Sine(0.07*dc.Time+seed.Float(0)))
		strength := m.Rays * day * (0.13 + 0.05*paint.Sine(0.15*dc.Time+seed.Float(1)))
		tip := paint.FadedLineEnd(sun.AddPolar(heading, length), length*(0.1+0.1*seed.Float(2)))
		dc.Danger.TaperedLine(paint.NewLineEnd(sun, 10, rgb(m.Sun).Mix(rgb(m.Sky[2]), 0.4).Additive(strength)), tip)
	}
}

// drawMotes floats specks of gold over the lit ground.
func (m *Morning) drawMotes(dc *layer.Context, horizon float64) {
	const motes = 70
	corner, size := dc.Camera.Center.Sub(dc.Camera.HalfSize), dc.Camera.HalfSize.Mul(2)
	for i := range int(motes * m.Rays) {
		cycles := 0.25*dc.Time + paint.Seed(i).Float(0)
		seed, age := paint.Seed(i).Derive(int(cycles)), paint.Fract(cycles)
		pos := corner.Add(paint.XY(size.X*seed.Float(0)+14*paint.Sine(age), size.Y*seed.Float(1)-70*age))
		if pos.Y > horizon && pos.Y < dc.DaylightEdge() {
			dc.Danger.Dot(pos, 2+2*float64(i%2), rgb(m.Sun).Fade(paint.Parabola(age)))
		}
	}
}
