package report

// JUnit and SARIF have no summary line, so each says in its own way that a run was stopped early.

func (r *Report) interruption() string {
	if r.Interrupted {
		return r.extent()
	}
	return ""
}

func (s *Suite) interruption() string {
	if s.Interrupted {
		return s.extent()
	}
	return ""
}

// junitInterruption is a test that fails, so that no host takes part of a run for all of it.
func junitInterruption(d document) []junitSuite {
	words := d.interruption()
	if words == "" {
		return nil
	}
	failure := &junitText{Message: words, Type: "interrupted", Body: "The run was stopped early, so this report is not complete."}
	return []junitSuite{{Name: "sandbox", Cases: []junitCase{{Name: "interrupted", Class: "sandbox", Failure: failure}}}}
}

type sarifInvocation struct {
	Successful    bool                `json:"executionSuccessful"`
	Notifications []sarifNotification `json:"toolExecutionNotifications"`
}

type sarifNotification struct {
	Level   string    `json:"level"`
	Message sarifText `json:"message"`
}

func sarifInterruption(d document) []sarifInvocation {
	words := d.interruption()
	if words == "" {
		return nil
	}
	return []sarifInvocation{{Notifications: []sarifNotification{{Level: "error", Message: sarifText{words}}}}}
}
