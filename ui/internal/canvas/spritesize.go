package canvas

import "image"

// SpriteSize is a sprite's size in art pixels, or zero if there is none of that name.
func (c *Canvas) SpriteSize(name string) image.Point {
	if frames := c.sprites.Frames(name); len(frames) > 0 {
		return frames[0].Bounds().Size()
	}
	return image.Point{}
}
