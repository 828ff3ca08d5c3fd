//go:build e2e && linux

package ui

import (
	"log"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"altair/assets"
)

const maxDrawCalls = 40

// TestMain lets this executable be the late fight, since a window needs a main goroutine to itself.
func TestMain(m *testing.M) {
	fight, asked := os.LookupEnv(lateFightVariable)
	if !asked {
		m.Run()
	} else if err := showLateFight(fight); err != nil {
		log.Fatal(err)
	}
}

func TestALateFightTakesFewDrawCalls(t *testing.T) {
	calls := countDrawCalls(t, compile(t, "test", "-c", "-tags", "e2e,ebitenginedebug"), "survival 960x540")
	if fewest, most := calls[0], calls[len(calls)-1]; fewest == 0 || most > maxDrawCalls {
		t.Errorf("a frame takes from %d to %d draw calls, and the most allowed is %d", fewest, most, maxDrawCalls)
	}
}

// BenchmarkLateFight plays the fight twice, since logging the draw calls makes them slower.
func BenchmarkLateFight(b *testing.B) {
	logging := compile(b, "test", "-c", "-tags", "e2e,ebitenginedebug")
	for _, fight := range []string{"survival 960x540", "survival 1280x720", "survival 1920x1080", "horde 1280x720"} {
		b.Run(fight, func(b *testing.B) {
			var micros, horde, calls []int
			for b.Loop() {
				output := playLateFight(b, os.Args[0], fight)
				micros, horde = append(micros, findInts(output, `cpu=(\d+)`)...), append(horde, findInts(output, `horde=(\d+)`)...)
				calls = append(calls, countDrawCalls(b, logging, fight)...)
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(percentile(micros, 50)/1000, "median-ms")
			b.ReportMetric(percentile(micros, 95)/1000, "p95-ms")
			b.ReportMetric(percentile(calls, 50), "median-calls")
			b.ReportMetric(percentile(calls, 100), "most-calls")
			b.ReportMetric(percentile(horde, 50), "enemies")
		})
	}
}

// BenchmarkTitle times the real executable from its start until the logo's gold is on the display.
func BenchmarkTitle(b *testing.B) {
	if routes, err := exec.Command("ip", "route", "show", "default").Output(); err != nil || len(routes) > 0 {
		b.Fatal("the game uses multicast, and this network may lead somewhere: run this as root in build/sandbox")
	}
	executable, gold := compile(b, "build", "-C", ".."), assets.Ember[1]
	var millis []int
	for b.Loop() {
		screen := openDisplay(b, "1280x720")
		game := screen.command(executable, "--lan", "--home", b.TempDir())
		began := time.Now()
		must(b, game.Start())
		for !screen.shows(b, []byte{gold.B, gold.G, gold.R}) && time.Since(began) < time.Minute {
			time.Sleep(10 * time.Millisecond)
		}
		millis = append(millis, int(time.Since(began).Milliseconds()))
		stop(game)
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(percentile(millis, 50), "median-ms")
	b.ReportMetric(percentile(millis, 100), "worst-ms")
}

// countDrawCalls reads each measured frame's draw call count from Ebitengine's log, and sorts the counts. The driver issues one
// call for each region of a command.
func countDrawCalls(tb testing.TB, executable, fight string) (calls []int) {
	_, measured, _ := strings.Cut(playLateFight(tb, executable, fight), "cpu=")
	frames := strings.Split(measured, "----\n")
	if len(frames) < 3 {
		tb.Fatalf("too few frames were logged:\n%s", measured)
	}
	for _, frame := range frames[1 : len(frames)-1] { // the first and the last are cut short
		sum := 0
		for _, regions := range findInts(frame, `draw-triangles: .* num of dst regions: (\d+)`) {
			sum += regions
		}
		calls = append(calls, sum)
	}
	slices.Sort(calls)
	return calls
}

func playLateFight(tb testing.TB, executable, fight string) string {
	_, size, _ := strings.Cut(fight, " ")
	game := openDisplay(tb, size).command(executable)
	game.Env, game.Stderr = append(game.Env, lateFightVariable+"="+fight), os.Stderr
	output, err := game.Output()
	must(tb, err)
	return string(output)
}

func findInts(text, pattern string) (found []int) {
	for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(text, -1) {
		n, _ := strconv.Atoi(match[1]) // it is all digits
		found = append(found, n)
	}
	return found
}

func percentile(of []int, percent int) float64 {
	slices.Sort(of)
	return float64(of[(len(of)-1)*percent/100])
}
