package look

import (
	"fmt"
	"image/color"
	"strconv"
	"strings"

	"altair/assets"
	"altair/data"
	"altair/render/elementcolor"
	"altair/render/internal/paint"
)

// Color is a palette name, or a mix such as "gray, black 0.35" (grey, 35% of the way to black). Two names are only known
// when drawing: "own", the colour of the thing drawn, and "danger". The zero value is "own".
type Color struct {
	fixed          paint.Color
	notOwn, danger float32 // weights
}

var colorsByName = func() map[string]Color {
	colors := map[string]Color{"own": {}, "danger": {notOwn: 1, danger: 1}}
	for name, c := range map[string]paint.Color{
		"white": paint.White, "black": paint.Black, "gray": paint.Gray, "bone": paint.Bone, "green": paint.Green, "red": paint.Red,
		"orange": paint.Orange, "gold": paint.Gold, "purple": paint.Purple, "blue": paint.Blue, "frost": paint.Frost, "ghost": paint.Ghost,
		"fire": ElementColor(data.Fire), "storm": ElementColor(data.Storm), "venom": ElementColor(data.Venom),
	} {
		colors[name] = Color{fixed: c, notOwn: 1}
	}
	for name, ramp := range assets.Ramps {
		for i, c := range ramp {
			colors[fmt.Sprintf("%s-%d", name, i)] = Color{fixed: paint.FromRGBA(c), notOwn: 1}
		}
	}
	return colors
}()

func ElementColor(e data.Element) paint.Color { return paint.FromRGBA(elementcolor.Color(e)) }

func (c *Color) UnmarshalText(text []byte) error {
	parts := strings.Split(string(text), ",")
	if err := LookUpName(c, "colour", parts[0], colorsByName); err != nil {
		return err
	}
	for _, part := range parts[1:] {
		var other Color
		name, number, _ := strings.Cut(strings.TrimSpace(part), " ")
		if err := LookUpName(&other, "colour", name, colorsByName); err != nil {
			return err
		}
		share, err := strconv.ParseFloat(number, 64)
		if err != nil || !(share >= 0 && share <= 1) {
			return fmt.Errorf("colour %q: want a name, or a mix such as \"gray, black 0.35\"", text)
		}
		mix := func(a, b float32) float32 { return a + (b-a)*float32(share) }
		*c = Color{c.fixed.Mix(other.fixed, share), mix(c.notOwn, other.notOwn), mix(c.danger, other.danger)}
	}
	return nil
}

// WithOwnAndDanger fills in "own" and "danger".
func (c *Color) WithOwnAndDanger(own, danger paint.Color) paint.Color {
	f, o, d := c.fixed, 1-c.notOwn, c.danger
	return paint.Color{
		R: f.R + o*own.R + d*danger.R, G: f.G + o*own.G + d*danger.G,
		B: f.B + o*own.B + d*danger.B, A: f.A + o*own.A + d*danger.A,
	}
}

// FixedPart is the colour with "own" and "danger" treated as transparent, for places where they have no value.
func (c *Color) FixedPart() paint.Color { return c.fixed }

// RGB is a colour written as "#rrggbb". The ground needs darker and closer shades than the palette has.
type RGB color.RGBA

func (c *RGB) UnmarshalText(text []byte) error {
	if _, err := fmt.Sscanf(string(text), "#%02x%02x%02x", &c.R, &c.G, &c.B); err != nil || len(text) != len("#rrggbb") {
		return fmt.Errorf("colour %q: want #rrggbb", text)
	}
	c.A = 0xff
	return nil
}
