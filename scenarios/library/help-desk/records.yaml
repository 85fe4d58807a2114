- {id: network, type: Team, name: Networks, phone: "4410"}
- {id: identity, type: Team, name: Accounts, phone: "4425"}
- {id: hardware, type: Team, name: Workshop, phone: "4437"}
- {id: media, type: Team, name: Classroom media, phone: "4452"}

- {id: okafor, type: Person, name: Ngozi Okafor, job_title: Registrar, address: okafor@harrow-vale.example, phone: "2118"}
- {id: lindqvist, type: Person, name: Per Lindqvist, job_title: Lecturer, address: lindqvist@harrow-vale.example, phone: "2764"}
- {id: tanaka, type: Person, name: Emi Tanaka, job_title: Librarian, address: tanaka@harrow-vale.example, phone: "2390"}
- {id: moreau, type: Person, name: Luc Moreau, job_title: Payroll clerk, address: moreau@harrow-vale.example, phone: "2541"}
- {id: haddad, type: Person, name: Samira Haddad, job_title: Admissions tutor, address: haddad@harrow-vale.example, phone: "2877"}
- {id: whitlock, type: Person, name: Ruth Whitlock, job_title: Head of IT, address: whitlock@harrow-vale.example, phone: "4401"}

- {id: T-101, type: Ticket, title: Cannot reach the student records, requester: okafor}
- {id: T-102, type: Ticket, title: Projector shows nothing, requester: lindqvist}
- {id: T-103, type: Ticket, title: Printer is broken, requester: tanaka}

- {id: wifi, type: Service, name: Wi-Fi, status: working}
- {id: printing, type: Service, name: Printing, status: working}
- {id: storage, type: Service, name: Shared drives, status: working}
