package entity

import (
	"altair/render/atlas"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

const afterimageSeconds, afterimageSpacing = 0.24, 30

// afterimage is a fading copy of a hero, which stays where it was left.
type afterimage struct {
	sprite   *atlas.Sprite
	pose     paint.Pose
	fadedOut float64 // when
}

// afterimageTrail has the newest first.
type afterimageTrail [6]afterimage

// extend leaves a copy, unless the last one is still close by.
func (t *afterimageTrail) extend(dc *layer.Context, sprite *atlas.Sprite, pose paint.Pose) {
	if t[0].fadedOut > dc.Time && t[0].pose.Pos.Sub(pose.Pos).Len() < afterimageSpacing {
		return
	}
	copy(t[1:], t[:])
	t[0] = afterimage{sprite, pose, dc.Time + afterimageSeconds}
}

func (t *afterimageTrail) draw(dc *layer.Context, color paint.Color) {
	for i := len(t) - 1; i >= 0; i-- {
		if left := (t[i].fadedOut - dc.Time) / afterimageSeconds; left > 0 {
			dc.Bodies.Sprite(t[i].sprite, t[i].pose, paint.White.Fade(0.45*left*float64(color.A)))
			dc.Bodies.Silhouette(t[i].sprite, t[i].pose, color.Fade(0.45*left))
		}
	}
}
