package fixed

import (
	"fmt"
	"strconv"
	"strings"
)

// Ticks is a span of time, or a moment, in sixtieths of a second.
type Ticks int32

const (
	Second Ticks = 60
	Minute       = 60 * Second
	Hour         = 60 * Minute
)

func (t Ticks) Mul(n Num) Ticks { return Ticks(Num(t).Mul(n)) }

func (t Ticks) Div(n Num) Ticks { return Ticks(Num(t).Div(n)) }

func (t Ticks) Seconds() Num { return One.MulDiv(int32(t), int32(Second)) }

func (t Ticks) Minutes() Num { return One.MulDiv(int32(t), int32(Minute)) }

// IsMultipleOf is always false for a period of 0.
func (t Ticks) IsMultipleOf(period Ticks) bool { return period > 0 && t%period == 0 }

// CountDown decrements a running timer, and reports whether it has just reached 0.
func (t *Ticks) CountDown() bool {
	if *t <= 0 {
		return false
	}
	*t--
	return *t == 0
}

// String reads as a clock: 12:34.
func (t Ticks) String() string { return fmt.Sprintf("%d:%02d", t/Minute, t%Minute/Second) }

// UnmarshalText reads seconds, such as 1.5, or a clock, such as 5:30.
func (t *Ticks) UnmarshalText(text []byte) error {
	minutesText, secondsText, isClock := strings.Cut(string(text), ":")
	if !isClock {
		minutesText, secondsText = "0", minutesText
	}
	var seconds Num
	minutes, err := strconv.ParseUint(minutesText, 10, 10)
	if err != nil || seconds.UnmarshalText([]byte(secondsText)) != nil || seconds < 0 || isClock && seconds >= 60*One {
		return fmt.Errorf("%q is not a time: write seconds, such as 1.5, or a clock, such as 5:30", text)
	}
	*t = Ticks(minutes)*Minute + Ticks((int64(seconds)*int64(Second)+int64(Half))/int64(One))
	return nil
}

// TravelTime is how long a distance takes at a speed in pixels a second, from a tick to an hour.
func TravelTime(distance, speed Num) Ticks {
	return min(max(Ticks(Num(Second).MulDiv(int32(distance), int32(speed))), 1), Hour)
}
