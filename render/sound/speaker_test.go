package sound

import (
	"bytes"
	"context"
	"encoding/binary"
	"io"
	"log/slog"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2/audio"

	"altair/render/sound/bank"
	"altair/render/sound/mix"
)

const probeRole = "SOUND_TEST_PROBE"

// TestMain lets the test binary act as the child process that probes the device.
func TestMain(m *testing.M) {
	switch os.Getenv(probeRole) {
	case "fails":
		os.Exit(1)
	case "hangs":
		os.Stdout.WriteString("started")
		_, _ = io.Copy(io.Discard, os.Stdin)
	default:
		m.Run()
	}
}

func probeCommand(ctx context.Context, role string) *exec.Cmd {
	probe := exec.CommandContext(ctx, os.Args[0])
	probe.Env = append(os.Environ(), probeRole+"="+role)
	return probe
}

func captureLog(t *testing.T) *bytes.Buffer {
	var log bytes.Buffer
	before := slog.Default()
	slog.SetDefault(slog.New(slog.NewTextHandler(&log, nil)))
	t.Cleanup(func() { slog.SetDefault(before) })
	return &log
}

func TestFailedProbeLogsOneLineAndLeavesTheDeviceAlone(t *testing.T) {
	for name, probe := range map[string]Probe{
		"no device":  func(ctx context.Context) *exec.Cmd { return probeCommand(ctx, "fails") },
		"no program": func(ctx context.Context) *exec.Cmd { return exec.CommandContext(ctx, t.TempDir()) },
	} {
		t.Run(name, func(t *testing.T) {
			log := captureLog(t)
			speaker := Open(probe, nil, 0)
			<-speaker.stopped
			speaker.Play("hit", 0, 1)
			speaker.Close()
			speaker.Close()
			if audio.CurrentContext() != nil {
				t.Error("an audio context exists, which would end RunGame")
			}
			if strings.Count(log.String(), "\n") != 1 {
				t.Errorf("logged %q, want one line", log)
			}
		})
	}
}

func TestCloseEndsAHungProbeQuietly(t *testing.T) {
	var probe *exec.Cmd
	log, hangs := captureLog(t), make(chan io.Reader)
	speaker := Open(func(ctx context.Context) *exec.Cmd {
		probe = probeCommand(ctx, "hangs")
		_, _ = probe.StdinPipe() // these fail only after Start
		output, _ := probe.StdoutPipe()
		hangs <- output
		return probe
	}, nil, 0)
	_, _ = (<-hangs).Read(make([]byte, 1))
	speaker.Close()
	if probe.ProcessState == nil || log.Len() > 0 {
		t.Errorf("probe is %v, and the log has %q", probe.ProcessState, log)
	}
}

func TestStreamKeepsEarlySettingsAndDropsEarlyCues(t *testing.T) {
	sounds, err := bank.Builtin()
	if err != nil {
		t.Fatal(err)
	}
	speaker := &Speaker{}
	speaker.SetVolumes(0.5, 1)
	speaker.SetMusic("run", 1)
	speaker.Play("strike", 0, 1)
	got := make([]mix.Frame, mix.SampleRate/10)
	if err := binary.Read(&stream{speaker: speaker, mixer: mix.New(sounds)}, binary.LittleEndian, got); err != nil {
		t.Fatal(err)
	}

	musicAlone := mix.New(sounds)
	musicAlone.SetVolumes(0.5, 1)
	musicAlone.SetMusic("run", 1)
	want := make([]mix.Frame, len(got))
	musicAlone.Render(want)
	if !slices.Equal(got, want) {
		t.Error("the stream is not the music alone")
	}
}

func TestHasCueIsTrueOnlyForCues(t *testing.T) {
	for name, want := range map[string]bool{"pickup/gem": true, "pickup": false, "run": false, "": false} {
		if HasCue(name) != want {
			t.Errorf("HasCue(%q) is not %v", name, want)
		}
	}
}
