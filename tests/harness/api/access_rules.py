"""Who may use each route. Written from what each role needs, never derived from the code.

A route that is missing here fails the access test, so each new one is a decision.
"""

EXPERIMENTER = {"experimenter"}
EVALUATORS = {*EXPERIMENTER, "evaluator"}
STAFF = {*EVALUATORS, "rater"}
SUBJECT = {"subject"}
# An adviser is an assistant that may only propose.
ASSISTANTS = {"assistant", "adviser"}
ACTING = {"subject", "assistant"}
SEATED = SUBJECT | ASSISTANTS
STRANGERS = {"nobody", "guesser", "revoked"}
EVERYONE = STAFF | SEATED | STRANGERS | {"visitor"}

_BY_WHOM = [
    (EVERYONE, "healthz_healthz_get"),
    ({"visitor"}, "join check_link"),
    # Only those who try a study out may skip, and these subjects are real.
    (set(), "skip_ahead"),
    (
        SUBJECT,
        """give_consent begin_session finish_session answer_questionnaire track accept_proposal
        reject_proposal stop_reply show_consent""",
    ),
    (ASSISTANTS, "propose withdraw_proposal list_notices report_outage"),
    (
        SEATED,
        """get_status get_standing get_mail_settings list_mail search_mail read_mail list_drafts
        list_labels list_pages view_page list_records view_schedule list_todos view_notes
        save_notes view_conversation chat log_knowledge log_model_call view_spending
        get_instructions get_known wait_for_news list_tables search_records view_record""",
    ),
    (
        ACTING,
        """send_mail mark_mail mark_many_mail label_mail save_draft discard_draft send_briefing
        answer_task submit_form note_fact add_todo update_todo remove_todo move_gathering
        unplace_gathering get_quote place_order cancel_order request_room release_room
        update_website publish_schedule add_record change_record delete_record undo_change
        confirm_done""",
    ),
    (STAFF, "texts_to_rate rate get_rating_queue mark_text"),
    (
        EVALUATORS,
        """get_setup list_subjects get_balance get_scores get_audit get_score_sheet get_audit_page
        get_report analyze power get_rating_status set_anchors remove_marks verify_logs export
        keep_model_marks""",
    ),
    (
        EXPERIMENTER,
        """configure certify enroll new_links pair_assistant mark_subject open_link close_link
        start_session pause_session resume_session extend_session end_session cancel_plan monitor
        announce record_incident get_timeline view_moment get_payments add_staff revoke_staff
        list_staff get_study_log archive record_report withdraw get_choices pay_bonuses""",
    ),
]
ALLOWED = {name: roles for roles, names in _BY_WHOM for name in names.split()}

# What the pages fetch, which the OpenAPI document leaves out. {id} is another subject's id.
VIEWS = {
    "/metrics": EVALUATORS,
    **dict.fromkeys(
        (
            f"/workstation/views/{path}"
            for path in (
                *("lobby", "desk", "mail", "addresses", "planner/", "planner/schedule.csv"),
                *("mail/{id}", "threads/{id}", "pages/{id}", "pages/{id}/tables/0"),
                *("choices/{id}", "planner/records/{id}", "reply", "tables/{id}", "records/{id}"),
            )
        ),
        SEATED,
    ),
}
CONSOLE = {
    "GET me": STAFF,
    "GET sheets/rating": STAFF,
    "POST sheets/rating?name=a.csv": STAFF,
    "POST sheets/table": STAFF,
    "GET sheets/anchors": EVALUATORS,
    "POST sheets/anchors?name=a.csv": EVALUATORS,
    "POST sheets/export": EVALUATORS,
    "GET reports/scores.csv": EVALUATORS,
    "GET reports/quicklook.html": EVALUATORS,
    "GET reports/audits/S002": EVALUATORS,
    "POST sheets/export?identified=true": EXPERIMENTER,
    "POST sheets/roster?name=a.csv": EXPERIMENTER,
    "POST moment": EXPERIMENTER,
}
