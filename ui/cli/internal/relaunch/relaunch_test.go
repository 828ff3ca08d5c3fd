package relaunch

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

const roleVariable, launches, lastStatus = "RELAUNCH_TEST", 5, 7

// TestMain lets the test binary act as a game that relaunches a few times.
func TestMain(m *testing.M) {
	if os.Getenv(roleVariable) == "" {
		m.Run()
		return
	}
	p, err := Begin[int]()
	count := 1
	if p.State != nil {
		count += *p.State
	}
	fmt.Println(os.Args[1:], len(fmt.Sprint(listInheritedFiles())), os.Getenv(pathVariable), err)
	if count == launches {
		os.Exit(lastStatus)
	}
	_, _ = syscall.Open(os.DevNull, syscall.O_RDONLY, 0) // leaked, as a driver's file is
	status, err := p.Relaunch(&count)
	if err != nil {
		fmt.Println(err)
	}
	os.Exit(status)
}

func TestASeriesOfLaunchesIsOneCommandAndLeavesNothingBehind(t *testing.T) {
	temp := t.TempDir()
	cmd := exec.Command(os.Args[0], "play", "two words")
	cmd.Env = append(os.Environ(), roleVariable+"=1", "TMPDIR="+temp, "TMP="+temp)
	output, _ := cmd.Output()
	first, _, _ := strings.Cut(string(output), "\n")
	if string(output) != strings.Repeat(first+"\n", launches) || cmd.ProcessState.ExitCode() != lastStatus {
		t.Errorf("it ended with %v after:\n%s", cmd.ProcessState, output)
	}
	if files, _ := os.ReadDir(temp); len(files) > 0 {
		t.Errorf("it left %v", files)
	}
}

func TestOnlyAStateFileIsDeletedAndADamagedOneGivesNoState(t *testing.T) {
	for name, isStateFile := range map[string]bool{"profile.toml": false, filePrefix + "1": true} {
		path := filepath.Join(t.TempDir(), name)
		if err := os.WriteFile(path, []byte("damaged"), 0o600); err != nil {
			t.Fatal(err)
		}
		t.Setenv(pathVariable, path)
		p, err := Begin[int]()
		if _, statErr := os.Stat(path); p.State != nil || (err != nil) != isStateFile || (statErr != nil) != isStateFile {
			t.Errorf("%s gave %v and %v, and the file is %v", name, p.State, err, statErr)
		}
	}
}
