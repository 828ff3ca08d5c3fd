package render

import (
	"altair/data/fixed"
	"altair/game/view"
	"altair/game/world"
	"altair/render/internal/dawn"
	"altair/render/internal/paint"
)

// Insets are the shares of the screen's height, at its top and bottom, that are not free to show the world.
type Insets struct{ Top, Bottom float64 }

// subject is a rectangle of the world that the camera must show whole.
type subject struct {
	low, high paint.Vec
	insets    Insets
}

// framing eases the camera away from its hero, to show the fence or the dawn, and back again.
type framing struct {
	hasStarted   bool
	weight       float64 // 0 leaves the camera as it is
	center, size paint.Vec
}

func (f *framing) apply(v *view.View, focus Focus, screen, center, size paint.Vec, seconds float64) (_, _ paint.Vec) {
	const easeSeconds, rate = 1.2, 2.5
	s, isFramed := subjectOf(v, focus)
	if isFramed {
		wantCenter, wantSize := s.fit(screen, size)
		follow := paint.Approach(0, 1, rate, seconds)
		if f.weight == 0 {
			follow = 1
		}
		f.center, f.size = f.center.Lerp(wantCenter, follow), f.size.Lerp(wantSize, follow)
		if f.weight = min(f.weight+seconds/easeSeconds, 1); !f.hasStarted { // a player who drops in has nowhere to ease from
			f.weight = 1
		}
	} else {
		f.weight = max(f.weight-seconds/easeSeconds, 0)
	}
	f.hasStarted = true
	eased := f.weight * f.weight * (3 - 2*f.weight)
	return center.Lerp(f.center, eased), size.Lerp(f.size, eased)
}

// subjectOf is the fence until the last boss's death has played, and then the party under the sky.
func subjectOf(v *view.View, focus Focus) (_ subject, isFramed bool) {
	w := v.World
	area := w.Run.Fence.Area
	switch {
	case w.Run.Dawn.HasBegun() && dawn.SkyShare(w) > 0:
		return partySubject(v, focus.Follow), true
	case w.Run.Fence.IsUp() || w.Run.Dawn.HasBegun() && area.Min != area.Max:
		// There is more room above, where the posts and the heads of those who stand at the fence reach up.
		low, high := paint.FromFixed(area.Min.Corner()).Sub(paint.XY(24, 36)), paint.FromFixed(area.Max.Corner()).Add(paint.XY(24, 16))
		return subject{low, high, focus.HUD}, true
	}
	return subject{}, false
}

func partySubject(v *view.View, follow world.SeatID) subject {
	const near = 1300 * fixed.One
	margin, followed := paint.XY(160, 110), v.HeroPos(follow)
	low, high := paint.FromFixed(followed), paint.FromFixed(followed)
	for id := range v.World.SeatsOnMap().All() {
		if pos := paint.FromFixed(v.HeroPos(id)); v.HeroPos(id).IsWithin(followed, near) {
			low, high = paint.XY(min(low.X, pos.X), min(low.Y, pos.Y)), paint.XY(max(high.X, pos.X), max(high.Y, pos.Y))
		}
	}
	return subject{low.Sub(margin), high.Add(margin), Insets{Top: dawn.FullSkyShare, Bottom: 0.08}}
}

// fit returns the view that shows the subject between its insets. It never zooms in closer than the usual view.
func (s subject) fit(screen, usual paint.Vec) (center, size paint.Vec) {
	extent, free := s.high.Sub(s.low), max(1-s.insets.Top-s.insets.Bottom, 0.5)
	scale := min(screen.X/extent.X, free*screen.Y/extent.Y, paint.NewCamera(paint.Vec{}, screen, usual).Scale)
	size = screen.Mul(1 / scale)
	return s.low.Lerp(s.high, 0.5).Up((s.insets.Top - s.insets.Bottom) / 2 * size.Y), size
}
