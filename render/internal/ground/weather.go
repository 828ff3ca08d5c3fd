package ground

import (
	"cmp"
	"fmt"
	"math"

	"altair/render/atlas"
	"altair/render/internal/layer"
	"altair/render/internal/look"
	"altair/render/internal/paint"
)

// Weather is one kind of particle that fills the view.
type Weather struct {
	Draw     string
	Count    int
	Color    look.Color
	Alpha    float64
	Size     float64
	Wind     [2]float64
	Sway     float64
	Seconds  float64
	Additive bool
	Low      bool
	Storm    *Storm

	draw func(on *paint.Canvas, p particle)
}

// Storm is what a kind of weather rises to at full strength. A zero value means no change.
type Storm struct {
	Count int
	Alpha float64
	Wind  [2]float64
}

type particle struct {
	pos, velocity paint.Vec
	size          float64
	age           float64 // from 0 to 1
	color         paint.Color
}

// particleShapes are the values of a weather's "draw" key.
var particleShapes = map[string]func(*paint.Canvas, particle){
	"mist":  func(on *paint.Canvas, p particle) { on.EllipseGlow(p.pos, paint.XY(p.size, p.size/3), p.color) },
	"flake": func(on *paint.Canvas, p particle) { on.Dot(p.pos, p.size, p.color) },
	"spark": func(on *paint.Canvas, p particle) {
		on.Glow(p.pos, 4*p.size, p.color.Fade(0.35))
		on.Dot(p.pos, p.size, p.color)
	},
	"streak": func(on *paint.Canvas, p particle) {
		tail := p.pos.Sub(p.velocity.Mul(p.size / max(p.velocity.Len(), 1)))
		on.TaperedLine(paint.FadedLineEnd(tail, paint.ArtPixel), paint.NewLineEnd(p.pos, paint.ArtPixel, p.color))
	},
	"splash": func(on *paint.Canvas, p particle) {
		radius := p.size * paint.EaseOut(p.age)
		for _, side := range [...]float64{-1, 1} {
			on.Dot(p.pos.Add(paint.XY(side*radius, 0)), paint.ArtPixel, p.color)
			on.Rect(p.pos.Add(paint.XY(-0.6*radius, side*radius/2-1)), paint.XY(1.2*radius, paint.ArtPixel), p.color)
		}
	},
}

func (w *Weather) Resolve(*atlas.Atlas) error {
	const maxCount = 1000
	w.Alpha, w.Size, w.Seconds = cmp.Or(w.Alpha, 1), cmp.Or(w.Size, paint.ArtPixel), cmp.Or(w.Seconds, 4)
	storm := *cmp.Or(w.Storm, &Storm{})
	w.Storm = &Storm{cmp.Or(storm.Count, w.Count), cmp.Or(storm.Alpha, w.Alpha), cmp.Or(storm.Wind, w.Wind)}
	if min(w.Count, w.Storm.Count) < 0 || max(w.Count, w.Storm.Count) > maxCount || w.Seconds < 0 || w.Size < 0 {
		return fmt.Errorf("count must be from 0 to %d, and seconds and size can't be negative", maxCount)
	}
	return look.LookUpName(&w.draw, "particle", w.Draw, particleShapes)
}

// Ambient is the land's light at the current strength of the storm.
func (g *Ground) Ambient(land *Land) (light [3]float32) {
	storm := cmp.Or(land.StormAmbient, &land.Ambient)
	for i, calm := range land.Ambient {
		light[i] = calm + (storm[i]-calm)*float32(paint.Clamp01(g.Storm))
	}
	return light
}

// DrawWeather draws the weather of the land that Draw was last given.
func (g *Ground) DrawWeather(dc *layer.Context) {
	weather, storm := g.landscape.Weather, paint.Clamp01(g.Storm)
	if len(g.blown) != len(weather) {
		g.blown = make([]paint.Vec, len(weather))
	}
	for i := range weather {
		w := &weather[i]
		calm := paint.XY(w.Wind[0], w.Wind[1])
		gust := paint.XY(w.Storm.Wind[0], w.Storm.Wind[1]).Sub(calm).Mul(storm)
		g.blown[i] = g.blown[i].Add(gust.Mul(dc.Delta))
		w.drawParticles(dc, paint.Seed(i), g.blown[i].Add(calm.Mul(dc.Time)), calm.Add(gust), storm)
	}
}

// drawParticles keeps no state for a particle. Each lives for a while at a place that its seed and the wind give, in a pattern that
// repeats across the world and is larger than the view.
func (w *Weather) drawParticles(dc *layer.Context, seed paint.Seed, blown, wind paint.Vec, storm float64) {
	on, color := dc.Air, w.Color.FixedPart().Fade(w.Alpha+(w.Storm.Alpha-w.Alpha)*storm)
	if w.Low {
		on = dc.Floor
	}
	if w.Additive {
		color.A = 0
	}
	// The period changes in steps, or the particles would slide as a shared view zooms.
	const step = 320
	period := dc.Camera.HalfSize.Add(paint.XY(w.Size, w.Size/3)).Mul(2.0 / step)
	period = paint.XY(math.Ceil(period.X), math.Ceil(period.Y)).Mul(step)
	count := float64(w.Count) + float64(w.Storm.Count-w.Count)*storm
	for i := range int(math.Ceil(count)) {
		own := seed.Derive(i)
		lives, speed := dc.Time/w.Seconds+own.Float(0), 0.7+0.6*own.Float(1)
		life, sway := own.Derive(2+int(lives)), dc.Time/3*speed+own.Float(0)
		pos := paint.XY(life.Float(0)*period.X, life.Float(1)*period.Y).Add(blown.Mul(speed)).Sub(dc.Camera.Center)
		pos = pos.Add(paint.XY(paint.Sine(sway), 0.4*paint.Sine(1.7*sway)).Mul(w.Sway))
		p := particle{
			pos:      dc.Camera.Center.Add(paint.XY(math.Remainder(pos.X, period.X), math.Remainder(pos.Y, period.Y))),
			velocity: wind, size: w.Size * speed / 1.3, age: paint.Fract(lives),
		}
		p.color = color.Fade(min(1.6*paint.Parabola(p.age), count-float64(i)))
		w.draw(on, p)
	}
}
