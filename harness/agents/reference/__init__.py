"""The reference assistant. It sees what the subject sees: text, and the records they know."""

from harness.agents.reference.assistant import ReferenceAssistant

__all__ = ["ReferenceAssistant"]
