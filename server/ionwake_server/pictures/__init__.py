"""Pictures: cleaning an upload, keeping it within the quota, and who has been shown it."""
